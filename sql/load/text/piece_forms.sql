-- The tokens of each piece of text between spaces, in the order of the pieces.
select tokens_of(piece) as forms from pieces

"""A model's weights as a SciPy matrix."""

from typing import TYPE_CHECKING, NamedTuple

from distsim_db.storage.session import Session

if TYPE_CHECKING:
    from scipy.sparse import csr_array


class WeightMatrix(NamedTuple):
    """A model's weights, with the word of each row and the attribute of each column."""

    matrix: csr_array
    words: list[str]
    attributes: list[str]

    def __repr__(self) -> str:
        size = f"{len(self.words):,} words x {len(self.attributes):,} attributes"
        return f"<WeightMatrix: {size}, {self.matrix.nnz:,} weights>"


def read(session: Session) -> WeightMatrix:
    from scipy.sparse import csr_array

    words, attributes = session.column("lookup/words"), session.column("lookup/attributes")
    row, column, weight = session.run("lookup/matrix").fetchnumpy().values()
    matrix = csr_array((weight, (row, column)), shape=(len(words), len(attributes)))
    return WeightMatrix(matrix, words, attributes)

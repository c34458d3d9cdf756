-- What the kernel found in place of shares.sql.
select * from found_shares
where rank <= shared_attributes

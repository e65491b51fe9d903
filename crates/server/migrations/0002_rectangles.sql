-- A board need not be square. Every earlier contest's is.

ALTER TABLE contests RENAME COLUMN size TO row_count;
ALTER TABLE contests ADD COLUMN column_count BIGINT NOT NULL DEFAULT 0;
UPDATE contests SET column_count = row_count;

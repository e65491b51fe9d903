-- One row, which /health changes to see that the database takes writes.

CREATE TABLE heartbeat (written BIGINT NOT NULL);
INSERT INTO heartbeat VALUES (0);

-- A score that was typed, with no grid. A share with its grid replaces it.
ALTER TABLE nyt_shares ADD COLUMN bare BOOLEAN NOT NULL DEFAULT FALSE;

-- +goose Up
ALTER TABLE "record_keys" ADD COLUMN "sharers" bigint NOT NULL DEFAULT 0, ADD COLUMN "sum_of_sharers" bigint NOT NULL DEFAULT 0;
-- Nothing says who shares the values that are marked already. Too high a count keeps their marks until a change of the shape's keys counts again.
UPDATE record_keys SET sharers = 1000000000 WHERE record_id IS NULL;

"""These modules hold the formats that the database has had, and the step up to each."""

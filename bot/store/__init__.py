"""The database: its file, schema and backups, and all the SQL. It knows no rule of play."""

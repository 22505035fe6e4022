//! Whodunit's stored games, in SQLite or PostgreSQL.

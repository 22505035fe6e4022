// Imported before app.js, this makes the server call a person away after seconds.

process.env.WHODUNIT_AWAY_SECONDS = "3";

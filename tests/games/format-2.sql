-- A table with a board, as format 2 stored it. Never edit this file: every later version must read it.
INSERT INTO games (id, kind, revision, changed_at, join_code, due_at) VALUES
('e9af9825726b1bbe6ba9', 'table', 13, 1798223295882, '9YW3ZB', NULL);
INSERT INTO changes (game_id, revision, format, made_at, body) VALUES
('e9af9825726b1bbe6ba9', 1, 2, 1798223295405, '{"code":"9YW3ZB","host":"a9abff4519d03d4df59281d4f93f2262a735d2b5087a78d442ed87e688a6c83e","salt":"a7666d9420e1a3ee211c74b9a174c5ed5e114d48bacd12b61145639bcb7818f0","options":{"deck":{"categories":[{"name":"who","cards":["Fox","Owl"]},{"name":"where","cards":["Attic","Barn"]}]},"rules":{"answering":"first"},"leftovers":"dealt","face_down":0,"assistance":true,"turn_seconds":null,"bot_pause_ms":800,"board":{"grid":["AA......BB","AA#.##.#BB"],"rooms":[{"name":"Attic","letter":"A","doorsteps":[[3,1]]},{"name":"Barn","letter":"B","doorsteps":[[8,1]]}],"passages":[["Attic","Barn"]],"starts":{"Fox":[4,2],"Owl":[7,2]}},"dice":1},"changes":[{"seated":{"name":"Ana","token":"a9abff4519d03d4df59281d4f93f2262a735d2b5087a78d442ed87e688a6c83e","bot":null}}]}'),
('e9af9825726b1bbe6ba9', 2, 2, 1798223295437, '{"seated":{"name":"Ben","token":"64ef58b42047151063f048c977b5367c7b551aee292a786a06b1774dcaeb44ee","bot":null}}'),
('e9af9825726b1bbe6ba9', 3, 2, 1798223295461, '{"dealt":{"setup":{"deck":{"categories":[{"name":"who","cards":["Fox","Owl"]},{"name":"where","cards":["Attic","Barn"]}]},"players":[{"name":"Ana","hand_size":1,"hand":["Owl"]},{"name":"Ben","hand_size":1,"hand":["Attic"]}],"rules":{"answering":"first"},"events":[]},"envelope":["Fox","Barn"]}}'),
('e9af9825726b1bbe6ba9', 4, 2, 1798223295509, '{"rolled":{"seat":1,"faces":[4]}}'),
('e9af9825726b1bbe6ba9', 5, 2, 1798223295541, '{"moved":{"seat":1,"played":{"type":"move","to":"Attic"}}}'),
('e9af9825726b1bbe6ba9', 6, 2, 1798223295571, '{"moved":{"seat":1,"played":{"type":"suggest","cards":["Owl","Attic"]}}}'),
('e9af9825726b1bbe6ba9', 7, 2, 1798223295617, '{"moved":{"seat":2,"played":{"type":"show","card":"Attic"}}}'),
('e9af9825726b1bbe6ba9', 8, 2, 1798223295651, '{"moved":{"seat":1,"played":{"type":"pass"}}}'),
('e9af9825726b1bbe6ba9', 9, 2, 1798223295681, '{"moved":{"seat":2,"played":{"type":"passage"}}}'),
('e9af9825726b1bbe6ba9', 10, 2, 1798223295709, '{"moved":{"seat":2,"played":{"type":"suggest","cards":["Owl","Barn"]}}}'),
('e9af9825726b1bbe6ba9', 11, 2, 1798223295777, '{"moved":{"seat":1,"played":{"type":"show","card":"Owl"}}}'),
('e9af9825726b1bbe6ba9', 12, 2, 1798223295838, '{"moved":{"seat":2,"played":{"type":"pass"}}}'),
('e9af9825726b1bbe6ba9', 13, 2, 1798223295882, '{"rolled":{"seat":1,"faces":[5]}}');

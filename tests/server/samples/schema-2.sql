BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE answers (
	table_id VARCHAR NOT NULL, 
	caller VARCHAR NOT NULL, 
	request_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (table_id, caller, request_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES('77LrpxE31EEO4U3J','49fa7a2ed6bbe0b4c14ac9945f59e1c8010949f97b1827bca34492b8c39220d9','bob-1',40,'{"id":"77LrpxE31EEO4U3J","version":40,"status":"playing","pawns":[[31,72,72,72],[31,72,72,72],null,null],"winner":null,"places":[],"turn":0,"in_opening":false,"start_pawns":[[0,72,72,72],[0,72,72,72],null,null],"commitment":"052f4321185a3a98508cd7317078fcd4c1dd448c19a2ffff26e98b30a06c0b04","contributions":[{"pledge":"a57e275661a08dd31f2c8e0ed9e53b18daf9a3ebc99535b2e4d4859714a3ffad","value":"febeeb0a49cc517d92a66dfe74c17d116733b64172bc4c596d752599ce3aa338"},{"pledge":"9ed3d8830b1487491ce62fa89d12d5be162e3bb095a33257e9cac7cc97409377","value":"f17aeadf512d20bc7971e80fb3989d82fbea37e93f33822f0ab6cc7d5e7384d1"}],"mixing":false,"options":{"lobby":true,"hints":false,"clock":3600,"dice":"committed"},"online":true,"code":"FDB-MFM-A2P","hints":false,"deadline":1798191145.786592,"held_by":null,"rematch":null,"since":11,"events":[{"id":"11","throw":11,"type":"throw","seat":1,"dice":[2,1],"counts":[{"value":2,"kind":"die","state":"unspent"},{"value":1,"kind":"die","state":"unspent"}],"pawns":[[31,72,72,72],[28,72,72,72],null,null],"blockades":[],"move":null,"sent_back":[],"earns":[],"starts":null,"again":false,"places":[],"stand_in":null,"text":[],"topics":["total_move"]},{"id":"11 49-50","throw":11,"type":"step","seat":1,"dice":[2,1],"counts":[{"value":2,"kind":"die","state":"unspent"},{"value":1,"kind":"die","state":"spent"}],"pawns":[[31,72,72,72],[29,72,72,72],null,null],"blockades":[],"move":{"seat":1,"origin":28,"target":29,"bounces":false},"sent_back":[],"earns":[],"starts":null,"again":false,"places":[],"stand_in":null,"text":[{"key":"step.move","params":{"origin":"49","target":"50"}}],"topics":[]},{"id":"11 49-50 50-52","throw":11,"type":"step","seat":1,"dice":[2,1],"counts":[{"value":2,"kind":"die","state":"spent"},{"value":1,"kind":"die","state":"spent"}],"pawns":[[31,72,72,72],[31,72,72,72],null,null],"blockades":[],"move":{"seat":1,"origin":29,"target":31,"bounces":false},"sent_back":[],"earns":[],"starts":null,"again":false,"places":[],"stand_in":null,"text":[{"key":"step.move","params":{"origin":"50","target":"52"}}],"topics":[]}],"summary":null,"rules":{"preset":"classic","switches":{"forced_entry":true,"total_move":true,"shared_safeties":true,"entry_capture":"never","blockade_stops":"rivals","last_resort":true,"bottoms":"any","use_dice":"playable","capture_bonus":0,"home_bonus":0,"bonus_order":"free","third_doubles":"play","teams":false,"pawn_count":1,"head_start":0,"track":"classic","seats":4,"safeties":true,"dice":2,"entry_face":5,"six_counts":6,"stacking":"pairs","blockade_squares":"all","open_blockade":false,"capture_throws_again":false,"home_throws_again":false,"bounce":false,"play_on":false},"changes":{"pawn_count":1},"in_force":[{"topic":"teams","text":{"key":"rule.teams.false","params":{}}},{"topic":"pawn_count","text":{"key":"rule.pawn_count","params":{"count":1}}},{"topic":"head_start","text":{"key":"rule.head_start.none","params":{"value":0,"count":0}}},{"topic":"forced_entry","text":{"key":"rule.forced_entry.true","params":{"face":{"key":"face.5","params":{}}}}},{"topic":"total_move","text":{"key":"rule.total_move.true","params":{}}},{"topic":"use_dice","text":{"key":"rule.use_dice.playable","params":{}}},{"topic":"bottoms","text":{"key":"rule.bottoms.any","params":{}}},{"topic":"third_doubles","text":{"key":"rule.third_doubles.play","params":{}}},{"topic":"capture_bonus","text":{"key":"rule.capture_bonus.none","params":{"value":0,"count":0}}},{"topic":"shared_safeties","text":{"key":"rule.shared_safeties.true","params":{}}},{"topic":"entry_capture","text":{"key":"rule.entry_capture.never","params":{}}},{"topic":"blockade_stops","text":{"key":"rule.blockade_stops.rivals","params":{}}},{"topic":"pair_ends_apart","text":{"key":"rule.pair_ends_apart","params":{}}},{"topic":"last_resort","text":{"key":"rule.last_resort.true","params":{}}},{"topic":"home_bonus","text":{"key":"rule.home_bonus.none","params":{"value":0,"count":0}}}],"board":"4x17","artwork":"nests"},"actions":[{"type":"return"}],"choices":[],"forced":false,"seats":[{"seat":0,"colour":"red","player":"human","name":"Zoë","side":[0],"mine":false,"open":false,"host":true,"stand_in":null,"votes":[]},{"seat":1,"colour":"blue","player":"human","name":"Bob","side":[1],"mine":true,"open":false,"host":false,"stand_in":"medium","votes":[]}],"removed":false,"is_host":false}');
CREATE TABLE dice_secrets (
	table_id VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, secret), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "dice_secrets" VALUES('VZZ_jLbDYNLopfS_','b7393c15af894c9585a528d62a4c6f7f07a9df0091032b4c406cc62fffd0dee1');
INSERT INTO "dice_secrets" VALUES('h_pU4m_rdnJ6Uxx_','cc6ab253dbf0eb34f23caeab43e63002ebfdfd1f5513097fd62942b88782235a');
INSERT INTO "dice_secrets" VALUES('77LrpxE31EEO4U3J','b5e63b88ba0ecac4b652d328cd371b0f4ca0a8145a3ac2358459e6555e64f434');
CREATE TABLE findings (
	table_id VARCHAR NOT NULL, 
	edition VARCHAR NOT NULL, 
	findings TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE house_rules (
	id INTEGER NOT NULL, 
	holder VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT one_rule_set_a_name UNIQUE (holder, name)
);
INSERT INTO "house_rules" VALUES(1,'owner','Nonna''s','classic home_bonus=10');
CREATE TABLE owners (
	link VARCHAR NOT NULL, 
	visitor VARCHAR NOT NULL, 
	PRIMARY KEY (link)
);
INSERT INTO "owners" VALUES('6b37647e-e26781e0-f93ec67d29e3f418d7926d38','50860d26919849b57c9ea2d983704a0a3fff392f0e00f16e7b010dee7c15818c');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	holder VARCHAR, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('VZZ_jLbDYNLopfS_',0,'owner');
INSERT INTO "seats" VALUES('w8SiYklF31fSsmDW',0,'owner');
INSERT INTO "seats" VALUES('h_pU4m_rdnJ6Uxx_',0,'owner');
INSERT INTO "seats" VALUES('h_pU4m_rdnJ6Uxx_',1,NULL);
INSERT INTO "seats" VALUES('77LrpxE31EEO4U3J',0,'owner');
INSERT INTO "seats" VALUES('77LrpxE31EEO4U3J',1,'49fa7a2ed6bbe0b4c14ac9945f59e1c8010949f97b1827bca34492b8c39220d9');
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('database_id','"db6ed00c0a0fdf"');
INSERT INTO "settings" VALUES('visitors_may_create','false');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	host VARCHAR NOT NULL, 
	request_id VARCHAR, 
	version INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	listing TEXT NOT NULL, 
	played_at FLOAT NOT NULL, state TEXT DEFAULT '{}' NOT NULL, code VARCHAR, due_at FLOAT, 
	PRIMARY KEY (id), 
	CONSTRAINT one_table_a_request UNIQUE (host, request_id)
);
INSERT INTO "tables" VALUES('VZZ_jLbDYNLopfS_','owner',NULL,29,'four nests record 1
rules classic
rules-version 1
seat red human
seat yellow careful
start red:55,60,home,home yellow:20,25,home,home turn:red

dice committed cc6ab47f4c52848e52eeb87fa52fca241974d75e69655b059f3381b6fa2f123f
red 6-3: 55-58 58-64
yellow 3-1: 25-28 28-29
red 2-5: 60-62 62-67
yellow 2-6: 29-31 31-H3
red 5-3: 64-67 67-H4
yellow 1-1: 20-26 26-32 H3-H4 H4-H5
yellow 2-6: 32-H4 H5-H7
red 5-2: 67-H1 H1-H6
yellow 1-6: H7-home
red 2-5: H4-H6
yellow 2-5: H4-H6
red 2-2: H6-home H6-home
secret b7393c15af894c9585a528d62a4c6f7f07a9df0091032b4c406cc62fffd0dee1

winner red
','{"id":"VZZ_jLbDYNLopfS_","status":"won","played_at":"2026-12-25T08:31:59.072344Z","preset":"classic","changes":{},"pawn_count":4,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":4,"mine":false},{"seat":2,"colour":"yellow","player":"careful","name":"","home":3,"mine":false}],"turn":0,"winner":[0],"rolls":12,"online":false,"is_host":false}',1.79818751907234406469e+09,'{"ready_at":1798187519.0723016,"thrown_at":1798187519.058398,"undo_until":1798188119.0723016}',NULL,NULL);
INSERT INTO "tables" VALUES('w8SiYklF31fSsmDW','owner',NULL,2,'four nests record 1
rules classic
rules-version 1
seat red human
seat yellow careful
start red:10,30,home,home yellow:50,home,home,home turn:red

dice typed
red 1-2:
','{"id":"w8SiYklF31fSsmDW","status":"playing","played_at":"2026-12-25T08:32:25.475420Z","preset":"classic","changes":{},"pawn_count":4,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":2,"mine":false},{"seat":2,"colour":"yellow","player":"careful","name":"","home":3,"mine":false}],"turn":0,"winner":null,"rolls":1,"online":false,"is_host":false}',1798187545.47542,'{"options":{"dice":"typed"},"ready_at":1798187545.4753587,"thrown_at":1798187545.4753587}',NULL,NULL);
INSERT INTO "tables" VALUES('h_pU4m_rdnJ6Uxx_','owner',NULL,3,'four nests record 1
rules classic
rules-version 1
seat red human
seat blue human

dice committed 147a814be44b5de6e8d740b9a1e5c12cee95ef3d73015cc0fb6ae4b077adf3e5
','{"id":"h_pU4m_rdnJ6Uxx_","status":"waiting","played_at":"2026-12-25T08:32:25.505837Z","preset":"classic","changes":{},"pawn_count":4,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":0,"mine":false},{"seat":1,"colour":"blue","player":"human","name":"","home":0,"mine":false}],"turn":0,"winner":null,"rolls":0,"online":true,"is_host":false}',1.79818754550583696357e+09,'{"options":{"lobby":true},"online":true,"in_lobby":true,"removed":["49fa7a2ed6bbe0b4c14ac9945f59e1c8010949f97b1827bca34492b8c39220d9"],"pledges":{"owner":"b916f7ec478d663909f48f6abee5c1523266fba5231126bb032c5c564fd3aa05"},"ready_at":1798187545.4832873,"thrown_at":1798187545.4832873}','1JZ-YWA-9MB',NULL);
INSERT INTO "tables" VALUES('77LrpxE31EEO4U3J','owner',NULL,40,'four nests record 1
rules classic pawn_count=1
rules-version 1
seat red human "Zoë"
seat blue human "Bob"

dice committed 052f4321185a3a98508cd7317078fcd4c1dd448c19a2ffff26e98b30a06c0b04
contribution a57e275661a08dd31f2c8e0ed9e53b18daf9a3ebc99535b2e4d4859714a3ffad febeeb0a49cc517d92a66dfe74c17d116733b64172bc4c596d752599ce3aa338
contribution 9ed3d8830b1487491ce62fa89d12d5be162e3bb095a33257e9cac7cc97409377 f17aeadf512d20bc7971e80fb3989d82fbea37e93f33822f0ab6cc7d5e7384d1
opening red 3-4
opening blue 3-2
red 4-5: nest-5 5-9
blue 5-5: nest-22 22-27
blue 4-6: 27-31 31-37
red 1-2: 9-10 10-12
blue 6-1: 37-38 38-44
red 3-3: 12-15 15-18 18-22 22-26
red 1-2: 26-27 27-29
blue 4-1: 44-45 45-49
red 4-2: 29-31 31-35
blue 2-1: 49-50 50-52
','{"id":"77LrpxE31EEO4U3J","status":"playing","played_at":"2026-12-25T08:32:25.792260Z","preset":"classic","changes":{"pawn_count":1},"pawn_count":1,"seats":[{"seat":0,"colour":"red","player":"human","name":"Zoë","home":0,"mine":false},{"seat":1,"colour":"blue","player":"human","name":"Bob","home":0,"mine":false}],"turn":0,"winner":null,"rolls":10,"online":true,"is_host":false}',1798187545.79226,'{"options":{"lobby":true,"clock":3600},"online":true,"away":[1],"ready_at":1798187545.786592,"thrown_at":1798187545.774064,"undo_until":1798187547.286592}','FDB-MFM-A2P',1.7981911457865920067e+09);
CREATE TABLE transfers (
	hash VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	giver VARCHAR NOT NULL, 
	seat INTEGER, 
	taker VARCHAR, 
	expires_at FLOAT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "transfers" VALUES('8da81c0bedadf4b52f2369e73fa951e07924babb10d0fa90bf7a1a62bf282036','77LrpxE31EEO4U3J','49fa7a2ed6bbe0b4c14ac9945f59e1c8010949f97b1827bca34492b8c39220d9',NULL,NULL,1.79827394579771447178e+09);
CREATE INDEX ix_seats_holder ON seats (holder);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_transfers_table_id ON transfers (table_id);
COMMIT;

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
INSERT INTO "answers" VALUES('HNGi4qtPK4MyYjmT','57ca40d68bc12a807b408b93e3ba4352bfa9ca127b152dac5ad5270544ce9247','bob-1',32,'{"id":"HNGi4qtPK4MyYjmT","version":32,"status":"playing","pawns":[[22,72,72,72],[23,72,72,72],null,null],"winner":null,"places":[],"turn":0,"in_opening":false,"start_pawns":[[0,72,72,72],[0,72,72,72],null,null],"commitment":"edc689793f3dcd7287bdebde6c88bcd35b81066503b89d8b45b7e858781a1303","contributions":[{"pledge":"482d299a45d1266abfce2cfcbb26a182361850aa9e9f07a40be229621a1623e5","value":"f019cd5eace2f40726c00528feebac968aa5886653f209b2f5f0218fbd3ff902"},{"pledge":"0c2abd90b1847c79e66447f6ce4bc2cf07e9752cf24608dccaee6e8ad23bcdea","value":"4eeff5f7b5a0686cfe146aa5f3731a4bf2a4f53a9143bfc6d02578177d8d6449"}],"mixing":false,"options":{"lobby":true,"hints":false,"clock":3600,"dice":"committed"},"online":true,"code":"FZ3-E9D-KMR","hints":false,"deadline":1798191970.2607622,"held_by":null,"rematch":null,"since":11,"events":[{"id":"11","throw":11,"type":"throw","seat":0,"dice":[2,2],"counts":[{"value":2,"kind":"die","state":"unspent"},{"value":2,"kind":"die","state":"unspent"},{"value":5,"kind":"bottom","state":"unspent"},{"value":5,"kind":"bottom","state":"unspent"}],"pawns":[[22,72,72,72],[23,72,72,72],null,null],"blockades":[],"move":null,"sent_back":[],"earns":[],"starts":null,"again":false,"places":[],"stand_in":null,"text":[],"topics":["bottoms","total_move"]}],"summary":null,"rules":{"preset":"classic","switches":{"forced_entry":true,"total_move":true,"shared_safeties":true,"entry_capture":"never","blockade_stops":"rivals","last_resort":true,"bottoms":"any","use_dice":"playable","capture_bonus":0,"home_bonus":0,"bonus_order":"free","third_doubles":"play","teams":false,"pawn_count":1,"head_start":0,"track":"classic","seats":4,"safeties":true,"dice":2,"entry_face":5,"six_counts":6,"stacking":"pairs","blockade_squares":"all","open_blockade":false,"capture_throws_again":false,"home_throws_again":false,"bounce":false,"play_on":false},"changes":{"pawn_count":1},"in_force":[{"topic":"teams","text":{"key":"rule.teams.false","params":{}}},{"topic":"pawn_count","text":{"key":"rule.pawn_count","params":{"count":1}}},{"topic":"head_start","text":{"key":"rule.head_start.none","params":{"value":0,"count":0}}},{"topic":"forced_entry","text":{"key":"rule.forced_entry.true","params":{"face":{"key":"face.5","params":{}}}}},{"topic":"total_move","text":{"key":"rule.total_move.true","params":{}}},{"topic":"use_dice","text":{"key":"rule.use_dice.playable","params":{}}},{"topic":"bottoms","text":{"key":"rule.bottoms.any","params":{}}},{"topic":"third_doubles","text":{"key":"rule.third_doubles.play","params":{}}},{"topic":"capture_bonus","text":{"key":"rule.capture_bonus.none","params":{"value":0,"count":0}}},{"topic":"shared_safeties","text":{"key":"rule.shared_safeties.true","params":{}}},{"topic":"entry_capture","text":{"key":"rule.entry_capture.never","params":{}}},{"topic":"blockade_stops","text":{"key":"rule.blockade_stops.rivals","params":{}}},{"topic":"pair_ends_apart","text":{"key":"rule.pair_ends_apart","params":{}}},{"topic":"last_resort","text":{"key":"rule.last_resort.true","params":{}}},{"topic":"home_bonus","text":{"key":"rule.home_bonus.none","params":{"value":0,"count":0}}}],"board":"4x17","artwork":"nests"},"actions":[{"type":"return"}],"choices":[],"forced":false,"seats":[{"seat":0,"colour":"red","player":"human","name":"Zoë","side":[0],"mine":false,"open":false,"host":true,"stand_in":null,"votes":[]},{"seat":1,"colour":"blue","player":"human","name":"Bob","side":[1],"mine":true,"open":false,"host":false,"stand_in":"medium","votes":[]}],"removed":false,"is_host":false}');
CREATE TABLE dice_secrets (
	table_id VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, secret), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "dice_secrets" VALUES('RpDYMxvw-j2Hu78V','454c04cbcc2a40b7eb6b4bb83bc49a041846accdd8c36de1e388533a95bf8894');
INSERT INTO "dice_secrets" VALUES('ggmFKMh9_KIO_pTZ','e15c2f9407ddbbbe2e3e1bc60a83dfae71c2ae0345a3f33f64a336b59715b95f');
INSERT INTO "dice_secrets" VALUES('HNGi4qtPK4MyYjmT','8a46a5d6df86eb8c3b0e7d03f869ba8345d7bf104e68384d7b389ceff6afd4a3');
CREATE TABLE findings (
	table_id VARCHAR NOT NULL, 
	edition VARCHAR NOT NULL, 
	findings TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "findings" VALUES('RpDYMxvw-j2Hu78V','0.1.0','[{"seat":0,"error":0.32368436455726624,"decisions":6,"puzzles":[{"table":"RpDYMxvw-j2Hu78V","roll":11,"position":"red:H3,H7,home,home yellow:H7,H7,home,home turn:red rules:classic","dice":[5,4],"loss":0.21981170773506165},{"table":"RpDYMxvw-j2Hu78V","roll":4,"position":"red:62,67,home,home yellow:20,H1,home,home turn:red rules:classic","dice":[1,2],"loss":0.04219001531600952},{"table":"RpDYMxvw-j2Hu78V","roll":0,"position":"red:55,60,home,home yellow:20,25,home,home turn:red rules:classic","dice":[3,4],"loss":0.03657090663909912}]}]');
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
INSERT INTO "owners" VALUES('6b3767b5-108b0335-794e195b17670e100a6078f7','c4a6fc97c6b7d56a2534dab431d3aecf065856a7bb61334ebe9ac33e8b60c9b9');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	holder VARCHAR, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('RpDYMxvw-j2Hu78V',0,'owner');
INSERT INTO "seats" VALUES('cMMhcZIRH9ad2AJu',0,'owner');
INSERT INTO "seats" VALUES('ggmFKMh9_KIO_pTZ',0,'owner');
INSERT INTO "seats" VALUES('ggmFKMh9_KIO_pTZ',1,NULL);
INSERT INTO "seats" VALUES('HNGi4qtPK4MyYjmT',0,'owner');
INSERT INTO "seats" VALUES('HNGi4qtPK4MyYjmT',1,'57ca40d68bc12a807b408b93e3ba4352bfa9ca127b152dac5ad5270544ce9247');
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('database_id','"dbee1233e4f3cd"');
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
INSERT INTO "tables" VALUES('RpDYMxvw-j2Hu78V','owner',NULL,38,'four nests record 1
rules classic
rules-version 1
seat red human
seat yellow careful
start red:55,60,home,home yellow:20,25,home,home turn:red

dice committed 30c1601d4d725f7f38bf31da319f08850be6b0aa6936dd885b8ce4cfc0d0c0c2
red 3-4: 55-58 58-62
yellow 4-1: 25-29 29-30
red 1-6: 60-61 61-67
yellow 4-1: 30-34 34-H1
red 1-2: 62-63 63-65
yellow 6-3: 20-23 H1-H7
red 2-4: 65-67 67-H3
yellow 5-3: 23-28 28-31
red 2-6: 67-H1 H1-H7
yellow 2-2: 31-H2 H2-H7
yellow 5-3:
red 5-4: H3-H7
yellow 2-3:
red 2-2:
red 1-3: H7-home
yellow 1-3: H7-home
red 5-3:
yellow 2-1: H7-home
secret 454c04cbcc2a40b7eb6b4bb83bc49a041846accdd8c36de1e388533a95bf8894

winner yellow
','{"id":"RpDYMxvw-j2Hu78V","status":"won","played_at":"2026-12-25T08:45:41.534188Z","preset":"classic","changes":{},"pawn_count":4,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":3,"mine":false},{"seat":2,"colour":"yellow","player":"careful","name":"","home":4,"mine":false}],"turn":2,"winner":[2],"rolls":18,"online":false,"is_host":false}',1.79818834153418803212e+09,'{"ready_at":1798188341.5341532,"thrown_at":1798188341.534119}',NULL,NULL);
INSERT INTO "tables" VALUES('cMMhcZIRH9ad2AJu','owner',NULL,2,'four nests record 1
rules classic
rules-version 1
seat red human
seat yellow careful
start red:10,30,home,home yellow:50,home,home,home turn:red

dice typed
red 1-2:
','{"id":"cMMhcZIRH9ad2AJu","status":"playing","played_at":"2026-12-25T08:46:09.965711Z","preset":"classic","changes":{},"pawn_count":4,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":2,"mine":false},{"seat":2,"colour":"yellow","player":"careful","name":"","home":3,"mine":false}],"turn":0,"winner":null,"rolls":1,"online":false,"is_host":false}',1.79818836996571111675e+09,'{"options":{"dice":"typed"},"ready_at":1798188369.965655,"thrown_at":1798188369.965655}',NULL,NULL);
INSERT INTO "tables" VALUES('ggmFKMh9_KIO_pTZ','owner',NULL,3,'four nests record 1
rules classic
rules-version 1
seat red human
seat blue human

dice committed bdb9a6d1f5867bd97b6b4bc8a551d4878af598174752c37698753c14a2dbca7a
','{"id":"ggmFKMh9_KIO_pTZ","status":"waiting","played_at":"2026-12-25T08:46:10.003992Z","preset":"classic","changes":{},"pawn_count":4,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":0,"mine":false},{"seat":1,"colour":"blue","player":"human","name":"","home":0,"mine":false}],"turn":0,"winner":null,"rolls":0,"online":true,"is_host":false}',1.79818837000399208065e+09,'{"options":{"lobby":true},"online":true,"in_lobby":true,"removed":["57ca40d68bc12a807b408b93e3ba4352bfa9ca127b152dac5ad5270544ce9247"],"pledges":{"owner":"2ec5406d2b33c2eee875370d46ff95a302789efa4c2cbb807ab6bb84d112f419"},"ready_at":1798188369.9780567,"thrown_at":1798188369.9780567}','TR9-5AD-3BX',NULL);
INSERT INTO "tables" VALUES('HNGi4qtPK4MyYjmT','owner',NULL,32,'four nests record 1
rules classic pawn_count=1
rules-version 1
seat red human "Zoë"
seat blue human "Bob"

dice committed edc689793f3dcd7287bdebde6c88bcd35b81066503b89d8b45b7e858781a1303
contribution 482d299a45d1266abfce2cfcbb26a182361850aa9e9f07a40be229621a1623e5 f019cd5eace2f40726c00528feebac968aa5886653f209b2f5f0218fbd3ff902
contribution 0c2abd90b1847c79e66447f6ce4bc2cf07e9752cf24608dccaee6e8ad23bcdea 4eeff5f7b5a0686cfe146aa5f3731a4bf2a4f53a9143bfc6d02578177d8d6449
opening red 3-1
opening blue 6-5
blue 3-4:
red 2-5: nest-5 5-7
blue 6-2:
red 4-1: 7-8 8-12
blue 4-5: nest-22 22-26
red 2-5: 12-14 14-19
blue 4-5: 26-30 30-35
red 2-5: 19-21 21-26
blue 6-3: 35-38 38-44
red 2-2:
','{"id":"HNGi4qtPK4MyYjmT","status":"playing","played_at":"2026-12-25T08:46:10.279275Z","preset":"classic","changes":{"pawn_count":1},"pawn_count":1,"seats":[{"seat":0,"colour":"red","player":"human","name":"Zoë","home":0,"mine":false},{"seat":1,"colour":"blue","player":"human","name":"Bob","home":0,"mine":false}],"turn":0,"winner":null,"rolls":10,"online":true,"is_host":false}',1.79818837027927494053e+09,'{"options":{"lobby":true,"clock":3600},"online":true,"away":[1],"ready_at":1798188370.2607622,"thrown_at":1798188370.2607622,"undo_until":1798188371.7542362}','FZ3-E9D-KMR',1.79819197026076221463e+09);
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
INSERT INTO "transfers" VALUES('b09c535f9c7466ef8e0f0bdd6ebc70f17d2e3b3bf2909551feabdd6769bea278','HNGi4qtPK4MyYjmT','57ca40d68bc12a807b408b93e3ba4352bfa9ca127b152dac5ad5270544ce9247',NULL,NULL,1.79827477028949713703e+09);
CREATE INDEX ix_seats_holder ON seats (holder);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_transfers_table_id ON transfers (table_id);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE answers (
	table_id VARCHAR NOT NULL, 
	caller VARCHAR NOT NULL, 
	request_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (table_id, caller, request_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE dice_secrets (
	table_id VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, secret), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "dice_secrets" VALUES('GlkTBnisTS4XIiSH','0bfabceff7b417993bd93c501b54fd2aa16195dcced34d21bbac877c85e0a72d');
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
INSERT INTO "owners" VALUES('6b370d8a-0e04b535-7e7d3ba2f8972c99333bd81c','371855eb9f930a7130c6888d6fa9c1a0d28800a4ead97b9b46fb0132cbc65954');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	holder VARCHAR, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('GlkTBnisTS4XIiSH',0,'owner');
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('database_id','"dbdcc4d91333ff"');
INSERT INTO "settings" VALUES('visitors_may_create','false');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	host VARCHAR NOT NULL, 
	request_id VARCHAR, 
	version INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	listing TEXT NOT NULL, 
	played_at FLOAT NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT one_table_a_request UNIQUE (host, request_id)
);
INSERT INTO "tables" VALUES('GlkTBnisTS4XIiSH','owner',NULL,11,'four nests record 1
rules classic pawn_count=2 head_start=1
rules-version 1
seat red human "Zoë"
seat yellow careful

dice committed a4b87229b49dad4e955d6de4c13b28c8e8a46fe5ee1901989a61fd3d4cf6e179
opening red 4-6
opening yellow 5-1
red 4-2: 5-7 7-11
yellow 4-2: 39-43 43-45
red 6-6: 11-17 17-23
red 3-6:
','{"id":"GlkTBnisTS4XIiSH","status":"playing","played_at":"2026-12-25T02:20:58.995200Z","preset":"classic","changes":{"pawn_count":2,"head_start":1},"pawn_count":2,"seats":[{"seat":0,"colour":"red","player":"human","name":"Zoë","home":0},{"seat":2,"colour":"yellow","player":"careful","name":"","home":0}],"turn":0,"winner":null,"rolls":4}',1798165258.9952);
CREATE INDEX ix_seats_holder ON seats (holder);
COMMIT;

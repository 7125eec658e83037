BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE answers (
	table_id VARCHAR NOT NULL, 
	caller VARCHAR NOT NULL, 
	request_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (table_id, caller, request_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE checkpoints (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	played_at FLOAT NOT NULL, 
	record TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "checkpoints" VALUES('FQ3246uX7XKOsuVA',1,1798214874.084,'four nests record 1
rules classic pawn_count=1
rules-version 1
seat red human "Zoë"
seat blue human
seat green human

dice committed 33e8bed7d4cde44428e56cddb25e7f7120ffa4d5296700976fc35e9835ebcc53
','{"host":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","1":null,"3":null},"code":"Y9X-DT7-Q1T","options":{"lobby":true,"hints":false,"clock":null,"dice":"committed"},"online":true,"in_lobby":true,"removed":[],"pledges":{"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292":"3b1c9dcf8340953893a8ac1477ad87b703e1ff94b7c02f7588e90549a4bd74be"},"mixing_until":null,"away":[],"votes":{},"ready_at":1798214874.084,"thrown_at":1798214874.084,"undo_until":null,"held_by":null,"rematch":null}');
INSERT INTO "checkpoints" VALUES('S9_wG7-GaEX4siu0',1,1798214875.658,'four nests record 1
rules classic
rules-version 1
seat red human
seat yellow human
start red:10,30,home,home yellow:50,home,home,home turn:red

dice typed
','{"host":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","2":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292"},"code":null,"options":{"lobby":false,"hints":false,"clock":null,"dice":"typed"},"online":false,"in_lobby":false,"removed":[],"pledges":{},"mixing_until":null,"away":[],"votes":{},"ready_at":1798214875.658,"thrown_at":1798214875.658,"undo_until":null,"held_by":null,"rematch":null}');
INSERT INTO "checkpoints" VALUES('zHw4TwgGekcS12gZ',1,1798214875.774,'four nests record 1
rules classic pawn_count=1
rules-version 1
seat red human
seat blue human

dice committed e5bfc6efc98ff7e8379306f6e08789bb2ae6a061b7fdef5e9c0b5a8600f0e661
','{"host":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","1":null},"code":"DBE-829-7RB","options":{"lobby":false,"hints":false,"clock":null,"dice":"committed"},"online":true,"in_lobby":true,"removed":[],"pledges":{},"mixing_until":null,"away":[],"votes":{},"ready_at":1798214875.774,"thrown_at":1798214875.774,"undo_until":null,"held_by":null,"rematch":null}');
INSERT INTO "checkpoints" VALUES('ltXz9ms3yBWGCB4g',1,1798214876.492,'four nests record 1
rules classic pawn_count=1
rules-version 1
seat red human
seat blue human

dice committed 910fee1049e53ad0e741ff1c1a600bf8c81352d1320eda9e73dd7af385f1deec
','{"host":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","1":"e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5"},"code":"DBE-829-7RB","options":{"lobby":true,"hints":false,"clock":null,"dice":"committed"},"online":true,"in_lobby":true,"removed":[],"pledges":{},"mixing_until":null,"away":[],"votes":{},"ready_at":1798214876.492,"thrown_at":1798214876.492,"undo_until":null,"held_by":null,"rematch":null}');
CREATE TABLE dice_secrets (
	table_id VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, secret), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "dice_secrets" VALUES('FQ3246uX7XKOsuVA','af55f8cb5b68e6c4718c51fccbeb94000ea307ac8f4f67e7c5aec199b7cdfd4d');
INSERT INTO "dice_secrets" VALUES('zHw4TwgGekcS12gZ','da5657979bdec9db3a411ed5c92163c341a87e1a7ca39069db0c5cb1b004bd79');
INSERT INTO "dice_secrets" VALUES('ltXz9ms3yBWGCB4g','5a66a15345f4d584a5ff72d55a6d990c0416367859105eae5a5a0ba709df8073');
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
CREATE TABLE log (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	entry TEXT, 
	compressed BLOB, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',2,'{"at":1798214874.168,"game":[["name",1,"Bob"]],"state":{"holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","1":"e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5","3":null},"pledges":{"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292":"3b1c9dcf8340953893a8ac1477ad87b703e1ff94b7c02f7588e90549a4bd74be","e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5":"69a56e5a068dba6fdd8a7210bb439723b5ea5d29544aca93c601343c41e97352"}},"request":["e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5","sit",null]}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',3,'{"at":1798214874.242,"state":{"holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","1":"e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5","3":"6ef3f62e4435676d31dd56b97933735dfd87a1f4d372be5044a8800ded1a21b6"}}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',4,'{"at":1798214874.269,"game":[["name",3,""]],"state":{"holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","1":"e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5","3":null},"removed":["6ef3f62e4435676d31dd56b97933735dfd87a1f4d372be5044a8800ded1a21b6"]}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',5,'{"at":1798214874.31,"game":[["seats",{"red":["human","Zoë"],"yellow":["human","Bob"],"green":["human",""]}]],"state":{"holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","2":"e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5","3":null}}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',6,'{"at":1798214874.356,"state":{"options":{"lobby":true,"hints":true,"clock":86400,"dice":"committed"}}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',7,'{"at":1798214874.394,"game":[["seats",{"red":["human","Zoë"],"yellow":["human","Bob"]}],["contributions",{"3b1c9dcf8340953893a8ac1477ad87b703e1ff94b7c02f7588e90549a4bd74be":null,"69a56e5a068dba6fdd8a7210bb439723b5ea5d29544aca93c601343c41e97352":null}]],"state":{"holders":{"0":"6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","2":"e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5"},"in_lobby":false,"pledges":{},"mixing_until":1798214884.394,"ready_at":1798214874.394}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',8,'{"at":1798214874.438,"game":[["contributions",{"3b1c9dcf8340953893a8ac1477ad87b703e1ff94b7c02f7588e90549a4bd74be":"72d1e6697f11051fde130058a7f4b5d4b16fd8453b28c26de487cb3529a11ee1","69a56e5a068dba6fdd8a7210bb439723b5ea5d29544aca93c601343c41e97352":null}]]}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',9,'{"at":1798214874.456,"game":[["contributions",{"3b1c9dcf8340953893a8ac1477ad87b703e1ff94b7c02f7588e90549a4bd74be":"72d1e6697f11051fde130058a7f4b5d4b16fd8453b28c26de487cb3529a11ee1","69a56e5a068dba6fdd8a7210bb439723b5ea5d29544aca93c601343c41e97352":"7dd70648a29396edfbf925c92ea5448e0d53a427bc9f975da910fef782adc3d7"}]],"state":{"mixing_until":null,"ready_at":1798214874.456}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',10,'{"at":1798214874.477,"game":[["throw",3,1]],"state":{"ready_at":1798214874.477,"thrown_at":1798214874.477}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',11,'{"at":1798214874.512,"game":[["throw",5,3]],"state":{"ready_at":1798214874.512,"thrown_at":1798214874.512}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',12,'{"at":1798214874.538,"game":[["throw",4,1]],"state":{"ready_at":1798214874.538,"thrown_at":1798214874.538}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',13,'{"at":1798214874.582,"game":[["move","nest-39"]],"state":{"ready_at":1798214874.582,"undo_until":1798214876.082}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',14,'{"at":1798214874.621,"game":[["throw",6,1]],"state":{"ready_at":1798214874.621,"thrown_at":1798214874.621}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',15,'{"at":1798214874.667,"game":[["throw",3,3]],"state":{"ready_at":1798214874.667,"thrown_at":1798214874.667}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',16,'{"at":1798214875.014,"game":[["move","39-42"]],"state":{"ready_at":1798214875.014,"undo_until":1798214876.514}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',17,'{"at":1798214875.061,"game":[["move","42-45"]],"state":{"ready_at":1798214875.061,"undo_until":1798214876.561}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',18,'{"at":1798214875.089,"game":[["move","45-49"]],"state":{"ready_at":1798214875.089,"undo_until":1798214876.589}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',19,'{"at":1798214875.117,"game":[["move","49-53"]],"state":{"ready_at":1798214875.117,"undo_until":1798214876.617}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',20,'{"at":1798214875.149,"game":[["throw",1,1]],"state":{"ready_at":1798214875.149,"thrown_at":1798214875.149}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',21,'{"at":1798214875.178,"game":[["move","53-54"]],"state":{"ready_at":1798214875.178,"undo_until":1798214876.678}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',22,'{"at":1798214875.196,"game":[["move","54-55"]],"state":{"ready_at":1798214875.196,"undo_until":1798214876.696}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',23,'{"at":1798214875.214,"game":[["move","55-61"]],"state":{"ready_at":1798214875.214,"undo_until":1798214876.714}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',24,'{"at":1798214875.234,"game":[["move","61-67"]],"state":{"ready_at":1798214875.234,"undo_until":1798214876.734}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',25,'{"at":1798214875.254,"game":[["throw",4,6]],"state":{"ready_at":1798214875.254,"thrown_at":1798214875.254}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',26,'{"at":1798214875.272,"game":[["move","67-3"]],"state":{"ready_at":1798214875.272,"undo_until":1798214876.772}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',27,'{"at":1798214875.29,"game":[["move","3-9"]],"state":{"ready_at":1798214875.29,"undo_until":1798214876.79}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',28,'{"at":1798214875.31,"game":[["throw",4,4]],"state":{"ready_at":1798214875.31,"thrown_at":1798214875.31}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',29,'{"at":1798214875.327,"game":[["throw",6,4]],"state":{"ready_at":1798214875.327,"thrown_at":1798214875.327}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',30,'{"at":1798214875.345,"game":[["throw",3,1]],"state":{"ready_at":1798214875.345,"thrown_at":1798214875.345}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',31,'{"at":1798214875.364,"state":{"away":[2]},"request":["e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5","away",null]}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',32,'{"at":1798214875.388,"game":[["move","9-12","12-13"],["stand_in","medium"]],"state":{"ready_at":1798214875.388,"undo_until":null}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',33,'{"at":1798214875.402,"game":[["throw",2,1]],"state":{"ready_at":1798214875.402,"thrown_at":1798214875.402}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',34,'{"at":1798214875.412,"game":[["throw",6,2],["move","13-19","19-21"],["stand_in","medium"]],"state":{"ready_at":1798214875.412,"thrown_at":1798214875.412}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',35,'{"at":1798214875.424,"game":[["throw",5,3]],"state":{"ready_at":1798214875.424,"thrown_at":1798214875.424}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',36,'{"at":1798214875.438,"game":[["move","nest-5"]],"state":{"ready_at":1798214875.438,"undo_until":1798214876.938}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',37,'{"at":1798214875.456,"game":[["move","5-8"]],"state":{"ready_at":1798214875.456,"undo_until":1798214876.956}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',38,'{"at":1798214875.478,"state":{"ready_at":1798214875.478,"undo_until":null}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',39,'{"at":1798214875.491,"game":[["throw",1,5],["move","21-22","22-27"],["stand_in","medium"]],"state":{"ready_at":1798214875.491,"thrown_at":1798214875.491}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',40,'{"at":1798214875.509,"game":[["throw",5,5]],"state":{"ready_at":1798214875.509,"thrown_at":1798214875.509}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',41,'{"at":1798214875.532,"game":[["move","8-10"]],"state":{"ready_at":1798214875.532,"undo_until":1798214877.032}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',42,'{"at":1798214875.553,"game":[["move","10-12"]],"state":{"ready_at":1798214875.553,"undo_until":1798214877.053}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',43,'{"at":1798214875.575,"game":[["move","12-17"]],"state":{"ready_at":1798214875.575,"undo_until":1798214877.075}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',44,'{"at":1798214875.591,"game":[["move","17-22"]],"state":{"ready_at":1798214875.591,"undo_until":1798214877.091}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',45,'{"at":1798214875.609,"game":[["throw",5,1]],"state":{"ready_at":1798214875.609,"thrown_at":1798214875.609}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',46,'{"at":1798214875.626,"game":[["move","22-23"]],"state":{"ready_at":1798214875.626,"undo_until":1798214880.626}}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',47,'{"at":1798214875.644,"game":[["undo"]]}',NULL);
INSERT INTO "log" VALUES('FQ3246uX7XKOsuVA',48,'{"visitor":["6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","owner"]}',NULL);
INSERT INTO "log" VALUES('S9_wG7-GaEX4siu0',2,'{"at":1798214875.693,"game":[["throw",1,2]],"state":{"ready_at":1798214875.693,"thrown_at":1798214875.693}}',NULL);
INSERT INTO "log" VALUES('S9_wG7-GaEX4siu0',3,'{"at":1798214875.724,"game":[["retract"]],"state":{"ready_at":1798214875.724}}',NULL);
INSERT INTO "log" VALUES('S9_wG7-GaEX4siu0',4,'{"at":1798214875.748,"game":[["throw",3,4]],"state":{"ready_at":1798214875.748,"thrown_at":1798214875.748}}',NULL);
INSERT INTO "log" VALUES('S9_wG7-GaEX4siu0',5,'{"visitor":["6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","owner"]}',NULL);
INSERT INTO "log" VALUES('ltXz9ms3yBWGCB4g',2,'{"visitor":["6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","owner"]}',NULL);
INSERT INTO "log" VALUES('zHw4TwgGekcS12gZ',21,NULL,X'789CA595D18EA3300C45DFF733F20C55ECC421E9AF54A32A813083C4C06E0BB31A55FCFB06D487AE300BD2BE20A4CBCDC1D7363C841FC4190A6711B42DE864A5CEC4BBFF8CE27CB988B2EF865B13C6A1E9BBBBC81ED3DB5B26EE831F92FC101F7D5BC5DB7DBE95E22C4C20E751D6B10C68D255D7A10684B22245C6974E56600125FAE8CAD2FAF400962A6AE92056011D8A4C403A26DA2895D2A1028D8841910D46551591F53AD6A50F00B274003A902FEB9AA04A67480A522B5421909832D174D7B60FE15B9C6BDFDE63266ED157DFD775ADD32CFD1AE33D2997FF47A7709A4164DDD8B66FD38FC72A5CAD5EC21D3E6EFD6F9141467FA5CABFEAEC5C0C1D234D1CCBC29AA53238C09A9D1B2C0B1CCB49B76651A6F7598B9367258965A17D617DF65F31A5DEA506E6240EF066F7D855FD75EC86A67DD18A9346CB020DAC8194BB23B4D9BA45334C94E62481B828D51EECE9E4A25C2496A5F5469488BBD53DED1BD591D62CB1506B22628EFBBD7B9AB77805B304E604D2AED33447D25C9C7C9A4962599A991397C3912817EF466946B3830286D638C01CEC11DE6CDEE2197658C0B23B6E0EC0ECC68E2F12C742E0C68472250FD4B698376A2B801D1324A6754AE6CA1CE1D176EF0A627B875C967AFFDBFC74F259229FA54266C9C1E6B0FF017B9A376AB3C8AEB8228EE772544778F40F1EF13C67B87FEA81B95C9C7C9649E2581A5F50EFCD57BC8E3F5355D31FDFDB92FC');
INSERT INTO "log" VALUES('zHw4TwgGekcS12gZ',22,'{"at":1798214876.492,"state":{"code":null,"rematch":"ltXz9ms3yBWGCB4g"},"request":["e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5","again",null]}',NULL);
INSERT INTO "log" VALUES('zHw4TwgGekcS12gZ',23,'{"visitor":["6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292","owner"]}',NULL);
CREATE TABLE owners (
	link VARCHAR NOT NULL, 
	visitor VARCHAR NOT NULL, 
	PRIMARY KEY (link)
);
INSERT INTO "owners" VALUES('6b37cf5c-2bfde1f9-5ddcab5fa7d07a6312138d2c','6b59a20fecb26fec4fbf121cd5356ac90d181202ae9cc8aec42c3e4091edb292');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	holder VARCHAR, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('FQ3246uX7XKOsuVA',0,'owner');
INSERT INTO "seats" VALUES('FQ3246uX7XKOsuVA',2,'e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5');
INSERT INTO "seats" VALUES('S9_wG7-GaEX4siu0',0,'owner');
INSERT INTO "seats" VALUES('S9_wG7-GaEX4siu0',2,'owner');
INSERT INTO "seats" VALUES('zHw4TwgGekcS12gZ',0,'owner');
INSERT INTO "seats" VALUES('zHw4TwgGekcS12gZ',1,'e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5');
INSERT INTO "seats" VALUES('ltXz9ms3yBWGCB4g',0,'owner');
INSERT INTO "seats" VALUES('ltXz9ms3yBWGCB4g',1,'e8e0334bd14222b358b63dd558a4efcab110c9114b5acff51de4005b04323bb5');
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('database_id','"db52c310e3b058"');
CREATE TABLE "tables" (
	id VARCHAR NOT NULL, 
	host VARCHAR NOT NULL, 
	request_id VARCHAR, 
	version INTEGER NOT NULL, 
	listing TEXT NOT NULL, 
	played_at FLOAT NOT NULL, 
	code VARCHAR, 
	due_at FLOAT, 
	compress_at FLOAT, 
	PRIMARY KEY (id), 
	CONSTRAINT one_table_a_request UNIQUE (host, request_id)
);
INSERT INTO "tables" VALUES('FQ3246uX7XKOsuVA','owner',NULL,48,'{"id":"FQ3246uX7XKOsuVA","status":"playing","preset":"classic","changes":{"pawn_count":1},"pawn_count":1,"seats":[{"seat":0,"colour":"red","player":"human","name":"Zoë","home":0,"mine":false},{"seat":2,"colour":"yellow","player":"human","name":"Bob","home":0,"mine":false}],"winner":null,"online":true,"turn":0,"rolls":14}',1798214875.644,'Y9X-DT7-Q1T',1798301275.609,1798301275.644);
INSERT INTO "tables" VALUES('S9_wG7-GaEX4siu0','owner',NULL,5,'{"id":"S9_wG7-GaEX4siu0","status":"playing","preset":"classic","changes":{},"pawn_count":4,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":2,"mine":false},{"seat":2,"colour":"yellow","player":"human","name":"","home":3,"mine":false}],"winner":null,"online":false,"turn":0,"rolls":1}',1798214875.748,NULL,NULL,1798301275.748);
INSERT INTO "tables" VALUES('zHw4TwgGekcS12gZ','owner',NULL,23,'{"id":"zHw4TwgGekcS12gZ","status":"abandoned","preset":"classic","changes":{"pawn_count":1},"pawn_count":1,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":0,"mine":false},{"seat":1,"colour":"blue","player":"human","name":"","home":0,"mine":false}],"winner":null,"online":true,"turn":1,"rolls":6}',1798214876.492,NULL,NULL,1798214896.492);
INSERT INTO "tables" VALUES('ltXz9ms3yBWGCB4g','owner',NULL,2,'{"id":"ltXz9ms3yBWGCB4g","status":"waiting","preset":"classic","changes":{"pawn_count":1},"pawn_count":1,"seats":[{"seat":0,"colour":"red","player":"human","name":"","home":0,"mine":false},{"seat":1,"colour":"blue","player":"human","name":"","home":0,"mine":false}],"winner":null,"online":true,"turn":0,"rolls":0}',1798214876.492,'DBE-829-7RB',NULL,NULL);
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
CREATE INDEX ix_seats_holder ON seats (holder);
CREATE INDEX ix_transfers_table_id ON transfers (table_id);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_due_at ON tables (due_at);
COMMIT;

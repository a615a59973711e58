BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE american_cards (
	id VARCHAR(32) NOT NULL, 
	owner_id VARCHAR(32) NOT NULL, 
	format INTEGER NOT NULL, 
	draft TEXT NOT NULL, 
	revision VARCHAR(64) NOT NULL, 
	title TEXT NOT NULL, 
	lines INTEGER NOT NULL, 
	faults INTEGER NOT NULL, 
	share_token VARCHAR(32), 
	created_at DATETIME NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_american_cards PRIMARY KEY (id), 
	CONSTRAINT uq_american_cards_share_token UNIQUE (share_token), 
	CONSTRAINT fk_american_cards_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "american_cards" VALUES('608e05751b140eb871eb9eb3c3e09527','fab13db994ba38dfaaa4ec280258c0f4',1,'{"title": "Kept", "comments": [], "sections": [{"name": "Runs", "lines": [{"hand": "FF 1111 2222 3333", "notes": "any run", "mark": "X", "value": "25", "remark": "a remark", "source_line": 3}, {"hand": "111 22", "notes": "", "mark": "X", "value": "30", "remark": "", "source_line": 4}]}]}','f346f6eefbcd94b5a9316d46','Kept',2,1,NULL,'2026-12-25 12:00:00.000000','2026-12-25 12:00:00.000000');
CREATE TABLE game_log (
	game_id VARCHAR(32) NOT NULL, 
	sequence INTEGER NOT NULL, 
	action_id VARCHAR(64) NOT NULL, 
	events TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_game_log PRIMARY KEY (game_id, sequence), 
	CONSTRAINT uq_game_log_game_id_action_id UNIQUE (game_id, action_id), 
	CONSTRAINT fk_game_log_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_log" VALUES('a2cd2fd57d5176d3d3b98fc41869060d',0,'197ebb039ba58e3eac6b266cce5905a2','[{"type":"dealt","layout":"easy","name":"Easy","shuffled":false,"seed":"s","dealer":1,"daily":"2026-12-25","positions":[[0,0,0],[4,0,0],[8,0,1],[8,0,0],[0,4,0],[4,4,0],[8,4,0],[12,4,0]],"faces":["1p","1p","1p","1p","9s","9s","7z","7z"],"plan":[[0,2],[1,3],[4,5],[6,7]]}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('a2cd2fd57d5176d3d3b98fc41869060d',1,'faf054f6f2887e96','[{"type":"timed","elapsed_ms":61000},{"type":"matched","pair":[0,2]}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('a2cd2fd57d5176d3d3b98fc41869060d',2,'be89a218144229bb','[{"type":"matched","pair":[1,3]}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('a2cd2fd57d5176d3d3b98fc41869060d',3,'4b36fe82f09b0208','[{"type":"matched","pair":[4,5]}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('a2cd2fd57d5176d3d3b98fc41869060d',4,'6dbccd3f36b8dac4','[{"type":"matched","pair":[6,7]},{"type":"won"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('731bd9a0392fb71d47113fc50b266900',0,'77db681800f1248c2d5048772d1d9512','[{"type":"dealt","layout":"easy","name":"Easy","shuffled":true,"seed":"s","dealer":1,"daily":null,"positions":[[0,0,0],[4,0,0],[8,0,1],[8,0,0],[0,4,0],[4,4,0],[8,4,0],[12,4,0]],"faces":["1p","1p","1p","1p","9s","9s","7z","7z"],"plan":null}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('731bd9a0392fb71d47113fc50b266900',1,'bb9ec3756a0fa49e','[{"type":"timed","elapsed_ms":900},{"type":"matched","pair":[4,5]}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('731bd9a0392fb71d47113fc50b266900',2,'5b635e886ed06d45','[{"type":"planned","plan":[[4,5],[7,6],[2,0],[1,3]]},{"type":"helped","kind":"hints"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('731bd9a0392fb71d47113fc50b266900',3,'ac0e22f4610ea78d','[{"type":"reshuffled","faces":["7z","1p","7z","1p","9s","9s","1p","1p"],"plan":[[6,7],[0,2],[1,3]]},{"type":"helped","kind":"reshuffles"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('731bd9a0392fb71d47113fc50b266900',4,'510734fa3d6bf20a','[{"type":"undone","steps":1}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('731bd9a0392fb71d47113fc50b266900',5,'eacdd2e202b18cc7','[{"type":"redone"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('731bd9a0392fb71d47113fc50b266900',6,'32f4ee1a30ee7f13','[{"type":"restarted"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('731bd9a0392fb71d47113fc50b266900',7,'db850f40bbadc3a51d88e3e6ceecd368','[{"type":"left"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('da46107a00a4814cb4fd471e7f0b0cfc',0,'2e6253b3591557e5385d21f5382877c6','[{"type":"dealt","layout":"compact","name":"Compact","shuffled":false,"seed":"kept","dealer":1,"daily":null,"positions":[[0,0,0],[0,2,0],[0,4,0],[0,6,0],[2,0,0],[2,0,1],[2,2,0],[2,2,1],[2,4,0],[2,4,1],[2,6,0],[2,6,1],[4,0,0],[4,0,1],[4,0,2],[4,2,0],[4,2,1],[4,2,2],[4,4,0],[4,4,1],[4,4,2],[4,6,0],[4,6,1],[6,0,0],[6,0,1],[6,0,2],[6,2,0],[6,2,1],[6,2,2],[6,2,3],[6,4,0],[6,4,1],[6,4,2],[6,4,3],[6,6,0],[6,6,1],[8,0,0],[8,0,1],[8,0,2],[8,2,0],[8,2,1],[8,2,2],[8,2,3],[8,4,0],[8,4,1],[8,4,2],[8,4,3],[8,6,0],[8,6,1],[10,0,0],[10,0,1],[10,0,2],[10,2,0],[10,2,1],[10,2,2],[10,4,0],[10,4,1],[10,4,2],[10,6,0],[10,6,1],[12,0,0],[12,0,1],[12,2,0],[12,2,1],[12,4,0],[12,4,1],[12,6,0],[12,6,1],[14,0,0],[14,2,0],[14,4,0],[14,6,0]],"faces":["8s","6m","3m","5s","2m","9m","8s","2m","2s","2s","7s","9s","8s","4s","3s","9m","4m","5m","3m","6s","6m","7m","7s","4m","4s","5m","6s","9m","2m","5s","5m","2s","6s","1m","8m","1m","1s","4m","9s","5m","6s","3m","8s","3s","1m","4s","1s","2m","5s","8m","6m","7m","3s","7s","7m","7s","4m","5s","7m","3m","9s","9m","1m","4s","1s","1s","9s","6m","2s","8m","8m","3s"],"plan":[[14,71],[5,61],[3,29],[9,68],[0,42],[11,60],[10,22],[17,25],[21,51],[33,35],[48,57],[50,67],[38,66],[49,69],[1,20],[34,70],[28,47],[19,32],[2,41],[4,7],[46,65],[45,63],[16,37],[13,24],[8,31],[44,62],[36,64],[6,12],[15,27],[26,40],[23,56],[18,59],[54,58],[53,55],[30,39],[43,52]]}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('da46107a00a4814cb4fd471e7f0b0cfc',1,'8549bd552104d073','[{"type":"helped","kind":"hints"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('da46107a00a4814cb4fd471e7f0b0cfc',2,'6ed35721f238398a','[{"type":"timed","elapsed_ms":4000},{"type":"matched","pair":[14,71]}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('0a953d46002610bc74e74ba75c2d2069',0,'ca3a43d61eab7506cda607fd2b44a572','[{"options":{"strict":true,"always_double_jokerless":false},"card":"title: Positions\n[Open]\nFF 1111 2222 3333                        X 25\n111a 555a 7777b 9999b                    X 30\nNNNNN 88888 FF DD                        X 45\n666666 4444 EEEE                         X 40\n[Closed]\n444a 555a 666b 777b DDc                  C 35\n11 22 33 44 55 66 NN                     C 50\n","wall":["1m","3m","4m","5m","1m","3m","4m","5m","2m","J","J","1m","2m","1m","3m","4m","6m","7m","8m","9m","6m","7m","8m","9m","3m","4m","5m","6m","5m","6m","7m","8m","1p","2p","3p","4p","1p","2p","3p","4p","7m","8m","9m","1p","9m","1p","2p","3p","4p","4p","2p","3p","5p","2m","5p","5p","5p","6p","6p","6p","6p","7p","7p","7p","7p","8p","8p","8p","8p","9p","9p","9p","9p","1s","1s","1s","1s","2s","2s","2s","2s","3s","3s","3s","3s","4s","4s","4s","4s","5s","5s","5s","5s","6s","6s","6s","6s","7s","7s","7s","7s","8s","8s","8s","8s","9s","9s","9s","9s","1z","1z","1z","1z","2z","2z","2z","2z","3z","3z","3z","3z","4z","4z","4z","4z","5z","5z","5z","5z","6z","6z","6z","6z","7z","7z","7z","7z","F","F","F","F","F","F","F","F","2m","J","J","J","J","J","J"],"dice":[3,4],"east":1,"scores":[0,0,0,0],"east_rolls":[],"kind":"opened"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('0a953d46002610bc74e74ba75c2d2069',1,'stored','[{"seat":0,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":1,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":2,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":3,"tiles":["1m","2m","3m"],"kind":"gave"},{"received":[["1m","2m","3m"],["1m","2m","3m"],["1m","3m","4m"],["1m","3m","4m"]],"kind":"passed"},{"seat":0,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":1,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":2,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":3,"tiles":["1m","3m","4m"],"kind":"gave"},{"received":[["1m","3m","4m"],["1m","3m","4m"],["1m","2m","3m"],["1m","2m","3m"]],"kind":"passed"},{"seat":0,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":1,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":2,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":3,"tiles":["1m","2m","3m"],"kind":"gave"},{"received":[["1m","3m","4m"],["1m","2m","3m"],["1m","2m","3m"],["1m","3m","4m"]],"kind":"passed"},{"seat":0,"stop":false,"kind":"voted"},{"seat":1,"stop":false,"kind":"voted"},{"seat":2,"stop":false,"kind":"voted"},{"seat":3,"stop":false,"kind":"voted"},{"stopped":false,"kind":"vote_closed"},{"seat":0,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":1,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":2,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":3,"tiles":["1m","3m","4m"],"kind":"gave"},{"received":[["1m","2m","3m"],["1m","2m","3m"],["1m","3m","4m"],["1m","3m","4m"]],"kind":"passed"},{"seat":0,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":1,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":2,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":3,"tiles":["1m","3m","4m"],"kind":"gave"},{"received":[["1m","3m","4m"],["1m","3m","4m"],["1m","2m","3m"],["1m","2m","3m"]],"kind":"passed"},{"seat":0,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":1,"tiles":["1m","3m","4m"],"kind":"gave"},{"seat":2,"tiles":["1m","2m","3m"],"kind":"gave"},{"seat":3,"tiles":["1m","2m","3m"],"kind":"gave"},{"received":[["1m","2m","3m"],["1m","3m","4m"],["1m","3m","4m"],["1m","2m","3m"]],"kind":"passed"},{"seat":0,"count":0,"kind":"courtesy_offered"},{"seat":1,"count":0,"kind":"courtesy_offered"},{"seat":2,"count":0,"kind":"courtesy_offered"},{"seat":3,"count":0,"kind":"courtesy_offered"},{"counts":[0,0,0,0],"kind":"courtesy_agreed"},{"received":[[],[],[],[]],"kind":"passed"},{"seat":1,"tile":"5p","kind":"discarded"},{"seat":2,"kind":"declined"},{"seat":3,"kind":"declined"},{"seat":0,"kind":"declined"},{"seat":2,"kind":"drew"},{"seat":2,"tile":"2m","kind":"discarded"},{"seat":3,"size":3,"jokers":1,"kind":"called"},{"seat":0,"kind":"declined"},{"seat":1,"kind":"declined"},{"seat":3,"tile":"2m","size":3,"jokers":1,"kind":"exposed"},{"seat":3,"tile":"2m","size":4,"jokers":2,"kind":"amended"},{"seat":3,"tile":"2p","kind":"discarded"},{"seat":0,"kind":"declined"},{"seat":1,"kind":"declined"},{"seat":2,"kind":"declined"},{"seat":0,"kind":"drew"},{"seat":0,"tile":"2m","owner":3,"exposure":0,"kind":"exchanged"},{"seat":0,"target":3,"penalty":50,"kind":"challenged"},{"seat":0,"cause":"false_mahjong","kind":"went_dead"},{"seat":1,"kind":"drew"},{"seat":1,"cause":"false_mahjong","kind":"went_dead"},{"seat":2,"kind":"drew"},{"seat":2,"cause":"false_mahjong","kind":"went_dead"},{"reason":"three_dead","kind":"ended_unpaid"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('c4f2cfb8a037ad702d9cbf545d503ac5',0,'3f392c28f88c4969eca980d9352fa64f','[{"options":{"strict":false,"always_double_jokerless":false},"card":"title: Positions\n[Open]\nFF 1111 2222 3333                        X 25\n111a 555a 7777b 9999b                    X 30\nNNNNN 88888 FF DD                        X 45\n666666 4444 EEEE                         X 40\n[Closed]\n444a 555a 666b 777b DDc                  C 35\n11 22 33 44 55 66 NN                     C 50\n","wall":["3m","4m","4m","5m","4m","5m","5m","6m","4m","5m","6m","6m","F","F","1m","1m","6m","7m","7m","8m","7m","8m","8m","9m","7m","8m","9m","9m","1m","1m","2m","2m","9m","1p","1p","2p","1p","2p","2p","3p","1p","2p","3p","3p","2m","2m","3m","3m","3p","4p","4p","3m","4p","4p","5p","5p","5p","5p","6p","6p","6p","6p","7p","7p","7p","7p","8p","8p","8p","8p","9p","9p","9p","9p","1s","1s","1s","1s","2s","2s","2s","2s","3s","3s","3s","3s","4s","4s","4s","4s","5s","5s","5s","5s","6s","6s","6s","6s","7s","7s","7s","7s","8s","8s","8s","8s","9s","9s","9s","9s","1z","1z","1z","1z","2z","2z","2z","2z","3z","3z","3z","3z","4z","4z","4z","4z","5z","5z","5z","5z","6z","6z","6z","6z","7z","7z","7z","7z","F","F","F","F","F","F","J","J","J","J","J","J","J","J"],"dice":[3,4],"east":1,"scores":[0,0,0,0],"east_rolls":[],"kind":"opened"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('c4f2cfb8a037ad702d9cbf545d503ac5',1,'stored','[{"seat":0,"tiles":["1m","1m","1m"],"kind":"gave"},{"seat":1,"tiles":["3m","4m","4m"],"kind":"gave"},{"seat":2,"tiles":["4m","5m","5m"],"kind":"gave"},{"seat":3,"tiles":["4m","5m","6m"],"kind":"gave"},{"received":[["4m","5m","6m"],["1m","1m","1m"],["3m","4m","4m"],["4m","5m","5m"]],"kind":"passed"},{"seat":0,"tiles":["4m","5m","6m"],"kind":"gave"},{"seat":1,"tiles":["1m","1m","1m"],"kind":"gave"},{"seat":2,"tiles":["3m","4m","4m"],"kind":"gave"},{"seat":3,"tiles":["4m","5m","5m"],"kind":"gave"},{"received":[["3m","4m","4m"],["4m","5m","5m"],["4m","5m","6m"],["1m","1m","1m"]],"kind":"passed"},{"seat":0,"tiles":["3m","4m","4m"],"kind":"gave"},{"seat":1,"tiles":["4m","5m","5m"],"kind":"gave"},{"seat":2,"tiles":["4m","5m","6m"],"kind":"gave"},{"seat":3,"tiles":["1m","1m","1m"],"kind":"gave"},{"received":[["4m","5m","5m"],["4m","5m","6m"],["1m","1m","1m"],["3m","4m","4m"]],"kind":"passed"},{"seat":0,"stop":false,"kind":"voted"},{"seat":1,"stop":false,"kind":"voted"},{"seat":2,"stop":false,"kind":"voted"},{"seat":3,"stop":false,"kind":"voted"},{"stopped":false,"kind":"vote_closed"},{"seat":0,"tiles":["4m","5m","5m"],"kind":"gave"},{"seat":1,"tiles":["4m","5m","6m"],"kind":"gave"},{"seat":2,"tiles":["1m","1m","1m"],"kind":"gave"},{"seat":3,"tiles":["3m","4m","4m"],"kind":"gave"},{"received":[["4m","5m","6m"],["1m","1m","1m"],["3m","4m","4m"],["4m","5m","5m"]],"kind":"passed"},{"seat":0,"tiles":["4m","5m","6m"],"kind":"gave"},{"seat":1,"tiles":["1m","1m","1m"],"kind":"gave"},{"seat":2,"tiles":["3m","4m","4m"],"kind":"gave"},{"seat":3,"tiles":["4m","5m","5m"],"kind":"gave"},{"received":[["3m","4m","4m"],["4m","5m","5m"],["4m","5m","6m"],["1m","1m","1m"]],"kind":"passed"},{"seat":0,"tiles":["3m","4m","4m"],"kind":"gave"},{"seat":1,"tiles":["4m","5m","5m"],"kind":"gave"},{"seat":2,"tiles":["4m","5m","6m"],"kind":"gave"},{"seat":3,"tiles":["1m","1m","1m"],"kind":"gave"},{"received":[["1m","1m","1m"],["3m","4m","4m"],["4m","5m","5m"],["4m","5m","6m"]],"kind":"passed"},{"seat":0,"count":0,"kind":"courtesy_offered"},{"seat":1,"count":0,"kind":"courtesy_offered"},{"seat":2,"count":0,"kind":"courtesy_offered"},{"seat":3,"count":0,"kind":"courtesy_offered"},{"counts":[0,0,0,0],"kind":"courtesy_agreed"},{"received":[[],[],[],[]],"kind":"passed"},{"seat":1,"tile":"3m","kind":"discarded"},{"seat":0,"kind":"called_mahjong"},{"seat":2,"kind":"declined"},{"seat":3,"kind":"declined"},{"seat":0,"source":"discard","discarder":1,"line":0,"value":25,"groups":[["F","F"],["1m","1m","1m","1m"],["2m","2m","2m","2m"],["3m","3m","3m","3m"]],"debts":[{"seat":1,"amount":100,"doublings":["discarder","jokerless"]},{"seat":2,"amount":50,"doublings":["jokerless"]},{"seat":3,"amount":50,"doublings":["jokerless"]}],"jokerless_withheld":false,"kind":"won"}]','2026-12-25 12:00:00.000000');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	owner_id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	format INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('a2cd2fd57d5176d3d3b98fc41869060d','fab13db994ba38dfaaa4ec280258c0f4','solitaire',1,'2026-12-25 12:00:00.000000');
INSERT INTO "games" VALUES('731bd9a0392fb71d47113fc50b266900','fab13db994ba38dfaaa4ec280258c0f4','solitaire',1,'2026-12-25 12:00:00.000000');
INSERT INTO "games" VALUES('da46107a00a4814cb4fd471e7f0b0cfc','fab13db994ba38dfaaa4ec280258c0f4','solitaire',1,'2026-12-25 12:00:00.000000');
INSERT INTO "games" VALUES('0a953d46002610bc74e74ba75c2d2069','fab13db994ba38dfaaa4ec280258c0f4','american',1,'2026-12-25 12:00:00.000000');
INSERT INTO "games" VALUES('c4f2cfb8a037ad702d9cbf545d503ac5','fab13db994ba38dfaaa4ec280258c0f4','american',1,'2026-12-25 12:00:00.000000');
CREATE TABLE profile_tokens (
	token_hash VARCHAR(64) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_profile_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_profile_tokens_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "profile_tokens" VALUES('dcfaeaeb82bcb6be23960f1b430581c2713676b0b16954c7559d784fa93246cc','fab13db994ba38dfaaa4ec280258c0f4');
CREATE TABLE profiles (
	id VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('fab13db994ba38dfaaa4ec280258c0f4','2026-12-25 12:00:00.000000');
CREATE TABLE site (
	id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('5a7d215cc843');
CREATE TABLE solitaire_games (
	game_id VARCHAR(32) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	slot VARCHAR(16), 
	layout VARCHAR(64) NOT NULL, 
	daily DATE, 
	started_on DATE NOT NULL, 
	played_at DATETIME NOT NULL, 
	moved BOOLEAN NOT NULL, 
	completed BOOLEAN NOT NULL, 
	won BOOLEAN NOT NULL, 
	aided BOOLEAN NOT NULL, 
	elapsed_ms BIGINT NOT NULL, 
	CONSTRAINT pk_solitaire_games PRIMARY KEY (game_id), 
	CONSTRAINT uq_solitaire_games_profile_id_slot UNIQUE (profile_id, slot), 
	CONSTRAINT fk_solitaire_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_solitaire_games_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "solitaire_games" VALUES('a2cd2fd57d5176d3d3b98fc41869060d','fab13db994ba38dfaaa4ec280258c0f4',NULL,'easy','2026-12-25','2026-12-25','2026-12-25 12:00:00.000000',1,1,1,0,61000);
INSERT INTO "solitaire_games" VALUES('731bd9a0392fb71d47113fc50b266900','fab13db994ba38dfaaa4ec280258c0f4',NULL,'easy',NULL,'2026-12-25','2026-12-25 12:00:00.000000',1,1,0,1,0);
INSERT INTO "solitaire_games" VALUES('da46107a00a4814cb4fd471e7f0b0cfc','fab13db994ba38dfaaa4ec280258c0f4','free','compact',NULL,'2026-12-25','2026-12-25 12:00:00.000000',1,0,0,1,4000);
CREATE TABLE table_games (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_table_games PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_table_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_table_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "table_games" VALUES('1fc158f7b351fb028d8f4972f7e2f65c',1,'0a953d46002610bc74e74ba75c2d2069');
INSERT INTO "table_games" VALUES('d451d7cafbd770d6789a5cae6526ac74',1,'c4f2cfb8a037ad702d9cbf545d503ac5');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	owner_id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	slot VARCHAR(16), 
	seats TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_owner_id_slot UNIQUE (owner_id, slot), 
	CONSTRAINT fk_tables_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES('1fc158f7b351fb028d8f4972f7e2f65c','fab13db994ba38dfaaa4ec280258c0f4','american',NULL,'[null, "casual", "strong", "beginner"]','2026-12-25 12:00:00.000000');
INSERT INTO "tables" VALUES('d451d7cafbd770d6789a5cae6526ac74','fab13db994ba38dfaaa4ec280258c0f4','american','american','[null, "casual", "strong", "beginner"]','2026-12-25 12:00:00.000000');
CREATE INDEX ix_profile_tokens_profile_id ON profile_tokens (profile_id);
CREATE INDEX ix_games_owner_id ON games (owner_id);
CREATE INDEX ix_solitaire_games_profile_id_daily ON solitaire_games (profile_id, daily);
CREATE INDEX ix_table_games_game_id ON table_games (game_id);
CREATE INDEX ix_american_cards_owner_id ON american_cards (owner_id);
COMMIT;

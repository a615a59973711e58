BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "game_log" VALUES('2caf3750b324a7bc4c41dd5d03b923ff',0,'47301c0e4b964dc69614d3a697372db1','[{"options":{"strict":false,"always_double_jokerless":false},"card":"title: Positions\n[Open]\nFF 1111 2222 3333                        X 25\n111a 555a 7777b 9999b                    X 30\nNNNNN 88888 FF DD                        X 45\n666666 4444 EEEE                         X 40\n[Closed]\n444a 555a 666b 777b DDc                  C 35\n11 22 33 44 55 66 NN                     C 50\n","wall":["1m","4m","4m","4m","2p","4p","6p","8p","F","F","1m","1m","2p","4p","6p","8p","4m","5m","5m","5m","2s","4s","6s","8s","1m","2m","2m","2m","2s","4s","6s","8s","5m","6m","6m","6m","2z","3z","5z","6z","2m","3m","3m","3m","2z","3z","5z","6z","6m","7z","1z","7z","7m","7m","7m","7m","8m","8m","8m","8m","9m","9m","9m","9m","1p","1p","1p","1p","3p","3p","3p","3p","5p","5p","5p","5p","7p","7p","7p","7p","9p","9p","9p","9p","1s","1s","1s","1s","3s","3s","3s","3s","5s","5s","5s","5s","7s","7s","7s","7s","9s","9s","9s","9s","4z","4z","4z","4z","3m","2p","2p","4p","4p","6p","6p","8p","8p","2s","2s","4s","4s","6s","6s","8s","8s","1z","1z","1z","2z","2z","3z","3z","5z","5z","6z","6z","7z","7z","F","F","F","F","F","F","J","J","J","J","J","J","J","J"],"dice":[3,4],"east":0,"scores":[0,0,0,0],"east_rolls":[],"kind":"opened"}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('2caf3750b324a7bc4c41dd5d03b923ff',1,'stored','[{"seat":0,"tiles":["1m","4m","4m"],"kind":"gave"},{"seat":1,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":2,"tiles":["1m","1m","1m"],"kind":"gave"},{"seat":3,"tiles":["2p","4p","6p"],"kind":"gave"},{"received":[["2p","4p","6p"],["1m","4m","4m"],["2p","4p","6p"],["1m","1m","1m"]],"kind":"passed"},{"seat":0,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":1,"tiles":["1m","4m","4m"],"kind":"gave"},{"seat":2,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":3,"tiles":["1m","1m","1m"],"kind":"gave"},{"received":[["2p","4p","6p"],["1m","1m","1m"],["2p","4p","6p"],["1m","4m","4m"]],"kind":"passed"},{"seat":0,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":1,"tiles":["1m","1m","1m"],"kind":"gave"},{"seat":2,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":3,"tiles":["1m","4m","4m"],"kind":"gave"},{"received":[["1m","1m","1m"],["2p","4p","6p"],["1m","4m","4m"],["2p","4p","6p"]],"kind":"passed"},{"seat":0,"stop":false,"kind":"voted"},{"seat":1,"stop":false,"kind":"voted"},{"seat":2,"stop":false,"kind":"voted"},{"seat":3,"stop":false,"kind":"voted"},{"stopped":false,"kind":"vote_closed"},{"seat":0,"tiles":["1m","1m","1m"],"kind":"gave"},{"seat":1,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":2,"tiles":["1m","4m","4m"],"kind":"gave"},{"seat":3,"tiles":["2p","4p","6p"],"kind":"gave"},{"received":[["2p","4p","6p"],["1m","4m","4m"],["2p","4p","6p"],["1m","1m","1m"]],"kind":"passed"},{"seat":0,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":1,"tiles":["1m","4m","4m"],"kind":"gave"},{"seat":2,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":3,"tiles":["1m","1m","1m"],"kind":"gave"},{"received":[["2p","4p","6p"],["1m","1m","1m"],["2p","4p","6p"],["1m","4m","4m"]],"kind":"passed"},{"seat":0,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":1,"tiles":["1m","1m","1m"],"kind":"gave"},{"seat":2,"tiles":["2p","4p","6p"],"kind":"gave"},{"seat":3,"tiles":["1m","4m","4m"],"kind":"gave"},{"received":[["1m","4m","4m"],["2p","4p","6p"],["1m","1m","1m"],["2p","4p","6p"]],"kind":"passed"},{"seat":0,"count":0,"kind":"courtesy_offered"},{"seat":1,"count":0,"kind":"courtesy_offered"},{"seat":2,"count":0,"kind":"courtesy_offered"},{"seat":3,"count":0,"kind":"courtesy_offered"},{"counts":[0,0,0,0],"kind":"courtesy_agreed"},{"received":[[],[],[],[]],"kind":"passed"}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('2caf3750b324a7bc4c41dd5d03b923ff',2,'2:1dd993e8e5a00e8a','[{"seat":0,"tile":"1m","kind":"discarded"}]','2026-03-02 12:00:00.000000');
CREATE TABLE game_players (
	game_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_game_players PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_game_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_game_players_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	owner_id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	format INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('2caf3750b324a7bc4c41dd5d03b923ff','7724e7806a354d7427a7a3369b58dee4','american',1,'2026-03-02 12:00:00.000000');
CREATE TABLE house_rules (
	owner_id VARCHAR(32) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	text TEXT NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_house_rules PRIMARY KEY (owner_id, id), 
	CONSTRAINT fk_house_rules_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
CREATE TABLE parties (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	format INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	state TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	closed BOOLEAN NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_parties PRIMARY KEY (id), 
	CONSTRAINT uq_parties_code UNIQUE (code), 
	CONSTRAINT fk_parties_id FOREIGN KEY(id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "parties" VALUES('7724e7806a354d7427a7a3369b58dee4','NCFR4G5',1,'["title: Tilehouse Practice Card\n# Invented for Tilehouse. Its year is 1920, when the game came to America.\n\n[1920]\nFFF 1920a 999b 2222c                                          X 25\n1111a 999a 222b 0000                                          X 25\n11 9999 2222 00 FF                                            X 30\n1920a DDDDa DDDb NNN  (any wind)                              X 25\nFF 119a 119b 222c 000                                         C 30\n\n[2468]\n2222 444 666 88 DD                                            X 25\nFFF 222a 4444b 6a 888a                                        X 25\n2222a 44b 6666a 8888c                                         X 25\n2222a 888a 4444b 66b F                                        X 25\n22a 46b 88a PPPPc DDDDc  (P = 2 4 6 8)                        X 25\n222a 4444a 666b DDDDb  or  444a 6666a 888b DDDDb              X 25\n222a 44b 66b 888a DDDc F                                      C 35\n\n[Any Like Numbers]\n1111a 1111b 11c NNNN  (any like; any wind)                    X 25\nFFF 1111a 111b DDDDc  (any like)                              X 25\n111a 111b 11c DDDc NS F  (any like)                           C 30\n\n[Arithmetic]\nFFF 9999 - 222 = 7777  or  FFF 9999a - 222b = 7777c           X 25\n8888a - 333b = 5555c DDDc                                     X 25\n222a x 3333a = 6666b DDDb                                     X 30\n\n[Quints]\n11111 22 3333 DDD  (any run)                                  X 40\n11111a 333b 55555c F  (any run)                               X 45\nFFFFF 1111a 2b 3333c  (any run)                               X 35\nNNNNN 11111a 11b DDb  (any odd; any wind)                     X 40\n\n[Consecutive Run]\n1111 222 333 44 55  (any run)                                 X 25\n111a 2222b 3333a 444b  (any run)                              X 25\nFFF 111 2222 33 DD  (any run)                                 X 25\nFF 1111a 222b 33b 444c  (any run)                             X 25\n1111a 2222a 33b 4444c  (any run)                              X 25\n12a 3333b 4444b DDDDa  (any run)                              X 25\n111 2 3333 4 555 FF  (any run)                                X 25\n111a 22a 333b 44b 555c F  (any run)                           C 30\n\n[13579]\n1111 33 555 7 9999                                            X 30\n111a 3333a 5b 777c 999c                                       X 25\nFFF 1111a 555b 9999a                                          X 25\n3333a 555b 7777a DDDb                                         X 30\n1111 333 55 FFF DD  or  5555 777 99 FFF DD                    X 25\n13a 555b 7777c 9999c F                                        X 25\n1111a 3333b 555a 777b  or  3333a 5555b 777a 999b              X 25\n111a 3a 555b 7c 999c FFF                                      C 30\n\n[Winds and Dragons]\nNNNN EEEE WWW S FF  (any wind)                                X 25\nNNN SSSS DDDDa DDDb  or  EEE WWWW DDDDa DDDb                  X 25\nEEEE SSS 111 2222  (any run)                                  X 25\nRRRR GGG 000 NN FF  (any wind)                                X 30\nNNN WWW 2222a 888b F                                          X 25\nFFF NNNN EE WW DDD                                            X 25\nNNN EEE WW SS DDD F  (any wind)                               C 35\n\n[369]\n3333 666 999 DD FF                                            X 30\n333a 6666b 9999b FFF                                          X 30\n3333a 66a 666b 9999c F                                        X 25\n36a 9999a 9999b DDDDc                                         X 30\n3333a 666b 999c NNNN  (any wind)                              X 25\n333a 66a 66b 999b DDDc F                                      C 35\n\n[Singles and Pairs]\nFF 11 22 3 44 55 DD N  (any run; any wind)                    C 50\n22a 44a 68b 68c NN SS FF                                      C 50\n13a 55a 79a 55b DDb EW FF                                     C 50\n33a 69a 33b 69b DDc NEWS                                      C 50\n112a 2233b 344c EW FF  (any run)                              C 50\n1199a 1199b 22c 00 NN                                         C 75\n",{"strict":false,"always_double_jokerless":false}]','{"id":"7724e7806a354d7427a7a3369b58dee4","code":"NCFR4G5","kind":"american","summary":{"card":"Tilehouse Practice Card","strict":false},"customs":{"pace":"steady","claim_seconds":null,"turn_seconds":30,"absence":"wait","bots":"casual"},"revision":12,"public_changes":8,"host":0,"guests":[{"key":0,"profile":"6c7347cb84ad42d06ab1582d398945a3","name":"Ann","seat":0,"asks_for":null,"seat_token_hash":null,"here_until":1772452860.0,"away":false,"wishes":{"pinned":[],"always_ask":false},"done":["1dd993e8e5a00e8a"],"private_changes":0},{"key":1,"profile":"5226ab3b0bb418b1295b092ab8a44d62","name":"Bo","seat":1,"asks_for":null,"seat_token_hash":null,"here_until":1772452860.0,"away":false,"wishes":{"pinned":[],"always_ask":false},"done":["cb6c326ac0edb55a","5e00d9b495e82db2"],"private_changes":0},{"key":2,"profile":"f8fe68b36fcc77f59fecafc6f0a03507","name":"Cy","seat":2,"asks_for":null,"seat_token_hash":null,"here_until":1772452860.0,"away":false,"wishes":{"pinned":[0],"always_ask":false},"done":["e14defbf8d0a451d","b88145eba8c19c96","5a606c6750cb4e49"],"private_changes":2},{"key":3,"profile":"9d649df2dd9cb34dcf4cac56aa66b1ae","name":"Di","seat":3,"asks_for":null,"seat_token_hash":"0e875e4205b506538781f9ba7dcf37cece60195005de01655bec1ebdd5855d5e","here_until":1772452860.0,"away":false,"wishes":{"pinned":[],"always_ask":false},"done":["057a6f68abbcff9b"],"private_changes":0},{"key":4,"profile":"cf11e7022a47ec5afba96e2f9127b4e0","name":"Eve","seat":null,"asks_for":null,"seat_token_hash":null,"here_until":1772452808.0,"away":false,"wishes":{"pinned":[],"always_ask":false},"done":["935b7bebd275022f","f87ff92e552fb1f0"],"private_changes":0}],"arrivals":4,"barred":[],"seen":{"6c7347cb84ad42d06ab1582d398945a3":0,"5226ab3b0bb418b1295b092ab8a44d62":1,"f8fe68b36fcc77f59fecafc6f0a03507":2,"9d649df2dd9cb34dcf4cac56aa66b1ae":3},"chat":[{"number":1,"profile":"5226ab3b0bb418b1295b092ab8a44d62","name":"Bo","text":"","note":"joined"},{"number":2,"profile":"f8fe68b36fcc77f59fecafc6f0a03507","name":"Cy","text":"","note":"joined"},{"number":3,"profile":"9d649df2dd9cb34dcf4cac56aa66b1ae","name":"Di","text":"","note":"joined"},{"number":4,"profile":"cf11e7022a47ec5afba96e2f9127b4e0","name":"Eve","text":"","note":"joined"},{"number":5,"profile":"cf11e7022a47ec5afba96e2f9127b4e0","name":"Eve","text":"Good luck 好","note":null}],"paused":false,"closed":false,"beat":{"began":1772452800.0,"pause_until":1772452803.0871284,"deadline":1772452830.0,"waiting":[1],"ready":[]},"held":[{"seat":2,"prompt":38,"id":"5a606c6750cb4e49","action":{"size":4,"jokers":0,"despite_warning":false,"kind":"call"}}]}',12,0,'2026-03-02 12:00:00.000000');
CREATE TABLE party_guests (
	party_id VARCHAR(32) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_party_guests PRIMARY KEY (party_id, profile_id), 
	CONSTRAINT fk_party_guests_party_id FOREIGN KEY(party_id) REFERENCES parties (id) ON DELETE CASCADE, 
	CONSTRAINT fk_party_guests_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "party_guests" VALUES('7724e7806a354d7427a7a3369b58dee4','6c7347cb84ad42d06ab1582d398945a3');
INSERT INTO "party_guests" VALUES('7724e7806a354d7427a7a3369b58dee4','5226ab3b0bb418b1295b092ab8a44d62');
INSERT INTO "party_guests" VALUES('7724e7806a354d7427a7a3369b58dee4','f8fe68b36fcc77f59fecafc6f0a03507');
INSERT INTO "party_guests" VALUES('7724e7806a354d7427a7a3369b58dee4','9d649df2dd9cb34dcf4cac56aa66b1ae');
INSERT INTO "party_guests" VALUES('7724e7806a354d7427a7a3369b58dee4','cf11e7022a47ec5afba96e2f9127b4e0');
CREATE TABLE profile_links (
	profile_id VARCHAR(32) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_profile_links PRIMARY KEY (profile_id), 
	CONSTRAINT uq_profile_links_token_hash UNIQUE (token_hash), 
	CONSTRAINT fk_profile_links_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "profile_links" VALUES('6c7347cb84ad42d06ab1582d398945a3','abc80ebffcd31c18c850e9a5ea23c60469e08e4b31a146c21c824f3116727fe5','2026-03-03 12:00:00.000000');
CREATE TABLE profile_tokens (
	token_hash VARCHAR(64) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_profile_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_profile_tokens_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "profile_tokens" VALUES('d8883351ac68f89be7f66ddd2e04b76f3592ef3c35bfc848d9cc76f83df64d68','6c7347cb84ad42d06ab1582d398945a3');
INSERT INTO "profile_tokens" VALUES('31204b7d480b8d801cf7294545ef5f56da1e6f5368d697ec08d45ac65729b1e5','5226ab3b0bb418b1295b092ab8a44d62');
INSERT INTO "profile_tokens" VALUES('e39d7ce77ee1dd8f8ccebaa42a7d8d8d68a1d04caa7816d626a97cef251e8ea4','f8fe68b36fcc77f59fecafc6f0a03507');
INSERT INTO "profile_tokens" VALUES('9d9c067443d054a3b69320a88d0bfedd089545c283f460135bbd977d8c3285d3','9d649df2dd9cb34dcf4cac56aa66b1ae');
INSERT INTO "profile_tokens" VALUES('6ab6b4a5484f27d3393941f22f96df921ca756d9bb6029cc8bc7b6a8ba453318','cf11e7022a47ec5afba96e2f9127b4e0');
CREATE TABLE profiles (
	id VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('6c7347cb84ad42d06ab1582d398945a3','2026-03-02 12:00:00.000000');
INSERT INTO "profiles" VALUES('7724e7806a354d7427a7a3369b58dee4','2026-03-02 12:00:00.000000');
INSERT INTO "profiles" VALUES('5226ab3b0bb418b1295b092ab8a44d62','2026-03-02 12:00:00.000000');
INSERT INTO "profiles" VALUES('f8fe68b36fcc77f59fecafc6f0a03507','2026-03-02 12:00:00.000000');
INSERT INTO "profiles" VALUES('9d649df2dd9cb34dcf4cac56aa66b1ae','2026-03-02 12:00:00.000000');
INSERT INTO "profiles" VALUES('cf11e7022a47ec5afba96e2f9127b4e0','2026-03-02 12:00:00.000000');
CREATE TABLE site (
	id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('490ef1a2adcb');
CREATE TABLE solitaire_favourites (
	profile_id VARCHAR(32) NOT NULL, 
	layout TEXT NOT NULL, 
	CONSTRAINT pk_solitaire_favourites PRIMARY KEY (profile_id, layout), 
	CONSTRAINT fk_solitaire_favourites_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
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
CREATE TABLE solitaire_layouts (
	number INTEGER NOT NULL, 
	owner_id VARCHAR(32), 
	code TEXT NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	author TEXT NOT NULL, 
	tiles INTEGER NOT NULL, 
	wide FLOAT NOT NULL, 
	tall FLOAT NOT NULL, 
	grade VARCHAR(16), 
	wins INTEGER, 
	games INTEGER, 
	added_at DATETIME NOT NULL, 
	CONSTRAINT pk_solitaire_layouts PRIMARY KEY (number), 
	CONSTRAINT uq_solitaire_layouts_owner_id_code UNIQUE (owner_id, code), 
	CONSTRAINT fk_solitaire_layouts_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
CREATE TABLE table_games (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_table_games PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_table_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_table_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "table_games" VALUES('7073b032d0cb28cf5621f34318f7f203',1,'2caf3750b324a7bc4c41dd5d03b923ff');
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
INSERT INTO "tables" VALUES('7073b032d0cb28cf5621f34318f7f203','7724e7806a354d7427a7a3369b58dee4','american','american','[null, null, null, null]','2026-03-02 12:00:00.000000');
CREATE INDEX ix_profile_tokens_profile_id ON profile_tokens (profile_id);
CREATE INDEX ix_games_owner_id ON games (owner_id);
CREATE INDEX ix_solitaire_games_profile_id_daily ON solitaire_games (profile_id, daily);
CREATE INDEX ix_table_games_game_id ON table_games (game_id);
CREATE INDEX ix_american_cards_owner_id ON american_cards (owner_id);
CREATE INDEX ix_party_guests_profile_id ON party_guests (profile_id);
CREATE INDEX ix_game_players_profile_id ON game_players (profile_id);
COMMIT;

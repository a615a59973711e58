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
INSERT INTO "game_log" VALUES('8195fffdfda680a11c2be37b97d68b4e',0,'5fe170a1dd73b52d94c50245aa1c0628','[{"type":"dealt","layout":"own-143f276565215099","name":"Step","shuffled":false,"seed":"kept","dealer":1,"daily":null,"positions":[[0,0,0],[1,2,0],[2,0,0],[2,1,1],[3,2,0],[4,0,0]],"faces":["3m","2m","2m","3m","3m","3m"],"plan":[[0,3],[4,5],[1,2]],"difficulty":"hard","code":"~1BFN0ZXAEWm_DqwgxbSAybSAzbQUDAwADCwILAQ"}]','2026-12-25 00:00:00.000000');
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
INSERT INTO "games" VALUES('8195fffdfda680a11c2be37b97d68b4e','8b5cbe2d2823b1adb01d8e64e84937b1','solitaire',1,'2026-12-25 00:00:00.000000');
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
CREATE TABLE party_guests (
	party_id VARCHAR(32) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_party_guests PRIMARY KEY (party_id, profile_id), 
	CONSTRAINT fk_party_guests_party_id FOREIGN KEY(party_id) REFERENCES parties (id) ON DELETE CASCADE, 
	CONSTRAINT fk_party_guests_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
CREATE TABLE profile_links (
	profile_id VARCHAR(32) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_profile_links PRIMARY KEY (profile_id), 
	CONSTRAINT uq_profile_links_token_hash UNIQUE (token_hash), 
	CONSTRAINT fk_profile_links_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
CREATE TABLE profile_tokens (
	token_hash VARCHAR(64) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_profile_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_profile_tokens_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "profile_tokens" VALUES('d635d98cb01f5e199c9f747232dc1ae5ac717a57bc951242b4b735b61842132e','8b5cbe2d2823b1adb01d8e64e84937b1');
CREATE TABLE profiles (
	id VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('8b5cbe2d2823b1adb01d8e64e84937b1','2026-12-25 00:00:00.000000');
CREATE TABLE site (
	id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('6dc72ad0952a');
CREATE TABLE solitaire_favourites (
	profile_id VARCHAR(32) NOT NULL, 
	layout TEXT NOT NULL, 
	CONSTRAINT pk_solitaire_favourites PRIMARY KEY (profile_id, layout), 
	CONSTRAINT fk_solitaire_favourites_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "solitaire_favourites" VALUES('8b5cbe2d2823b1adb01d8e64e84937b1','~1BFN0ZXAEWm_DqwgxbSAybSAzbQUDAwADCwILAQ');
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
INSERT INTO "solitaire_games" VALUES('8195fffdfda680a11c2be37b97d68b4e','8b5cbe2d2823b1adb01d8e64e84937b1','free','own-143f276565215099',NULL,'2026-12-25','2026-12-25 00:00:00.000000',0,0,0,0,0);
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
INSERT INTO "solitaire_layouts" VALUES(1,'8b5cbe2d2823b1adb01d8e64e84937b1','~1BFN0ZXAEWm_DqwgxbSAybSAzbQUDAwADCwILAQ','own-143f276565215099','Step','Zoë',6,3.0,2.0,'easy',395,400,'2026-12-25 00:00:00.000000');
INSERT INTO "solitaire_layouts" VALUES(2,NULL,'~1BFBhaXIAAAMBAQAC','own-fce61502560d065e','Pair','',2,2.0,1.0,NULL,NULL,NULL,'2026-12-25 00:00:00.000000');
CREATE TABLE table_games (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_table_games PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_table_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_table_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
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
CREATE INDEX ix_profile_tokens_profile_id ON profile_tokens (profile_id);
CREATE INDEX ix_games_owner_id ON games (owner_id);
CREATE INDEX ix_solitaire_games_profile_id_daily ON solitaire_games (profile_id, daily);
CREATE INDEX ix_table_games_game_id ON table_games (game_id);
CREATE INDEX ix_american_cards_owner_id ON american_cards (owner_id);
CREATE INDEX ix_party_guests_profile_id ON party_guests (profile_id);
CREATE INDEX ix_game_players_profile_id ON game_players (profile_id);
COMMIT;

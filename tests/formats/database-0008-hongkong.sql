BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
CREATE TABLE borrowed_games (
	game_id VARCHAR(32) NOT NULL, 
	origin VARCHAR(16) NOT NULL, 
	seat INTEGER NOT NULL, 
	CONSTRAINT pk_borrowed_games PRIMARY KEY (game_id), 
	CONSTRAINT fk_borrowed_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE evenings (
	number INTEGER NOT NULL, 
	owner_id VARCHAR(32) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	format INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	CONSTRAINT pk_evenings PRIMARY KEY (number), 
	CONSTRAINT uq_evenings_owner_id_id UNIQUE (owner_id, id), 
	CONSTRAINT fk_evenings_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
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
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',0,'560f81521e2b8d2277d51aada7ce7334','[{"rules":"# Tilehouse house rules for Hong Kong mahjong\nformat = 1\nname = \"Sunday table\"\nbased_on = \"modern\"\n\n[play]\nbonus_tiles = true                # 144 tiles; false plays with 136\nfirst_east = \"dice\"               # How the first East is chosen (dice | wind_tiles)\nseveral_winners = \"nearest\"       # Who wins when several claim (nearest | highest_faan)\npassed_win_bars = true            # A winning tile passed up is barred until your turn\nstrict = true                     # Anyone may declare mahjong, rightly or not\nfalse_mahjong = \"face_up\"         # At a strict table (penalty | face_up)\npenalty = \"limit\"                 # Paid to each player; limit is one loser''s share of a self-drawn limit hand (limit)\nclaim_seconds = \"off\"             # Time allowed for a claim among people (off)\n\n[match]\nrounds = 4                        # The length of a match (single_hand)\nrepeat_after_win = true           # East deals again after winning\nrepeat_after_draw = false         # East deals again after a draw\nmost_repeats = \"any\"              # Repeated deals in a row (any)\ngoulash_pot = 0                   # Each loser pays it for each draw in a row\n\n[scoring]\nminimum = 3                       # The faan needed to win\ncap = 13                          # The most faan that count (off)\nbonus_faan_count = true           # Bonus faan count toward the minimum\nall_chows_any_pair = true         # All chows may have a pair of honours\nlast_discard_scores = false       # The last discard scores as the last tile\n\n[payment]\nsystem = \"stakes\"                 # Which of the keys below apply (doubling | stakes)\nbase_points = [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8]  # Doubling: for 0 faan, 1, and so on up\nself_draw_doubles = true          # Doubling: all pay double for a self-draw\ndiscarder_doubles = true          # Doubling: the discarder pays double\neast_doubles = true               # Doubling: East pays and is paid double\nlimit = 64                        # Doubling: each loser pays it for a limit hand (off)\nstakes = \"half_spicy\"             # Stakes: for 0 faan, 1, and so on up (half_spicy | full_spicy)\ndiscarder_pays_all = true         # Stakes: false shares it a half and two quarters\nliability = true                  # Feeding a fourth meld or a third dragon pays a self-draw\n\n[patterns]\n# Each is its faan, \"limit\" or \"off\".\ndragon_pung = 1                   # Dragon pung \u4e09\u5143\u724c\nseat_wind = 1                     # Seat wind \u9580\u98a8\nround_wind = 1                    # Round wind \u5708\u98a8\nno_honours = \"off\"                # No honours \u7121\u5b57\nall_chows = 1                     # All chows \u5e73\u7cca\nconcealed_hand = 1                # Concealed hand \u9580\u524d\u6e05\nall_pungs = 3                     # All pungs \u5c0d\u5c0d\u7cca\nmixed_terminals = 1               # Mixed terminals \u82b1\u4e48\u4e5d\nhalf_flush = 3                    # Half flush \u6df7\u4e00\u8272\nthree_concealed_pungs = \"off\"     # Three concealed pungs \u4e09\u6697\u523b\nthree_kongs = \"off\"               # Three kongs \u4e09\u69d3\u5b50\nseven_pairs = 4                   # Seven pairs \u4e03\u5c0d\u5b50\nfull_flush = 7                    # Full flush \u6e05\u4e00\u8272\nsmall_dragons = 3                 # Small three dragons \u5c0f\u4e09\u5143\nsmall_winds = \"limit\"             # Small four winds \u5c0f\u56db\u559c\nself_draw = 1                     # Self-draw \u81ea\u6478\nrobbing_kong = 1                  # Robbing a kong \u6436\u69d3\nkong_replacement = 1              # Win on a kong \u69d3\u4e0a\u958b\u82b1\nlast_tile = 1                     # Last tile \u6d77\u5e95\u6488\u6708\nno_flowers = 1                    # No flowers \u7121\u82b1\nown_flower = 1                    # Own flower \u6b63\u82b1\nown_season = 1                    # Own season \u6b63\u5b63\nall_flowers = 1                   # All four flowers \u4e00\u53f0\u82b1\nall_seasons = 1                   # All four seasons \u4e00\u53f0\u5b63\nheavenly = \"limit\"                # Heavenly hand \u5929\u7cca\nearthly = \"limit\"                 # Earthly hand \u5730\u7cca\nthirteen_orphans = \"limit\"        # Thirteen orphans \u5341\u4e09\u4e48\nnine_gates = \"limit\"              # Nine gates \u4e5d\u5b50\u9023\u74b0\nfour_concealed_pungs = \"limit\"    # Four concealed pungs \u574e\u574e\u7cca\nfour_kongs = \"limit\"              # Four kongs \u5341\u516b\u7f85\u6f22\nall_honours = \"limit\"             # All honours \u5b57\u4e00\u8272\nall_terminals = \"limit\"           # All terminals \u6e05\u4e48\u4e5d\npearl_dragon = \"off\"              # Pearl dragon \u73cd\u73e0\u9f8d\nruby_dragon = \"off\"               # Ruby dragon \u7d05\u5bf6\u9f8d\njade_dragon = \"off\"               # Jade dragon \u7fe1\u7fe0\u9f8d\ngreat_dragons = 5                 # Great three dragons \u5927\u4e09\u5143\ngreat_winds = \"limit\"             # Great four winds \u5927\u56db\u559c\nkong_on_kong = \"limit\"            # Kong on kong \u69d3\u4e0a\u69d3\neight_flowers = \"limit\"           # Eight flowers \u516b\u4ed9\u904e\u6d77\n","wall":["5m","5m","5z","9p","8m","2p","5p","8p","1m","2m","3m","4m","3p","6p","7s","2m","9p","9p","1f","7m","2s","6s","9s","3z","6m","9m","9m","9m","6m","1s","3z","4z","1p","4p","7p","1s","4z","7z","1m","4m","1z","1z","1z","2z","7z","2z","5z","9m","5s","5z","2z","1z","9p","5m","6z","6z","6z","5m","1s","3z","5p","1p","8m","3s","3m","7z","7p","4s","8s","1s","4m","7s","6p","6z","5s","1p","3z","8p","6s","3p","3m","3m","7m","3s","4z","4p","5s","5p","3p","7s","7s","4s","3p","2p","6s","6s","2f","3f","4f","5f","6f","7f","8f","2p","7m","2s","8p","1p","7p","4p","5p","8p","8s","9s","4s","2p","7p","9s","7m","8m","6m","2m","9s","4m","2s","7z","4z","3s","2m","6m","6p","4p","8m","6p","2s","1m","8s","8s","5s","5z","2z","1m","4s","3s"],"dice":[1,2,3],"east":0,"round":"E","past":[],"east_rolls":[],"start":[{"seat":0,"tile":"1f","kind":"showed_bonus"},{"seat":0,"tile":"3s","source":"bonus","kind":"drew"},{"seat":0,"tile":"9p","source":"wall","kind":"drew"}],"kind":"opened"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',1,'a0','[{"seat":0,"tiles":["9p","9p","9p","9p"],"fed_by":null,"kind":"melded"},{"seat":0,"tile":"4s","source":"kong","kind":"drew"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',2,'a1','[{"seat":0,"tile":"4s","kind":"discarded"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',3,'a2','[{"seat":1,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',4,'a3','[{"seat":2,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',5,'a4','[{"seat":3,"claim":"mahjong","tiles":[],"kind":"claimed"},{"seat":3,"penalty":0,"face_up":true,"kind":"declared_falsely"},{"seat":1,"tile":"5m","source":"wall","kind":"drew"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',6,'a5','[{"seat":1,"tile":"5m","kind":"discarded"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',7,'a6','[{"seat":2,"tile":"5m","kind":"forwent"},{"seat":2,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',8,'a7','[{"seat":3,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',9,'a8','[{"seat":0,"claim":"pung","tiles":["5m","5m","5m"],"kind":"claimed"},{"seat":0,"tiles":["5m","5m","5m"],"fed_by":1,"kind":"melded"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',10,'a9','[{"seat":0,"tile":"5z","kind":"discarded"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',11,'a10','[{"seat":1,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',12,'a11','[{"seat":2,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',13,'a12','[{"seat":3,"kind":"declined"},{"seat":1,"tile":"6z","source":"wall","kind":"drew"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',14,'a13','[{"seat":1,"tile":"6z","kind":"discarded"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',15,'a14','[{"seat":2,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',16,'a15','[{"seat":3,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',17,'a16','[{"seat":0,"kind":"declined"},{"seat":2,"tile":"6z","source":"wall","kind":"drew"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',18,'a17','[{"seat":2,"tile":"6z","kind":"discarded"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',19,'a18','[{"seat":3,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',20,'a19','[{"seat":0,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',21,'a20','[{"seat":1,"kind":"declined"},{"seat":3,"tile":"6z","source":"wall","kind":"drew"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',22,'a21','[{"seat":3,"tile":"6z","kind":"discarded"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',23,'a22','[{"seat":0,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',24,'a23','[{"seat":1,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',25,'a24','[{"seat":2,"kind":"declined"},{"seat":0,"tile":"5m","source":"wall","kind":"drew"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',26,'a25','[{"seat":0,"tile":"5m","kind":"began_kong"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',27,'a26','[{"seat":1,"kind":"declined"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',28,'a27','[{"seat":2,"claim":"mahjong","tiles":[],"kind":"claimed"}]','2026-12-25 12:00:00.000000');
INSERT INTO "game_log" VALUES('3a811e0f8288d0152b29f707470c7761',29,'a28','[{"seat":3,"kind":"declined"},{"seat":2,"tile":"5m","discarder":0,"faan":{"items":[{"pattern":"round_wind","faan":1,"times":1,"counts":true},{"pattern":"concealed_hand","faan":1,"times":1,"counts":true},{"pattern":"half_flush","faan":3,"times":1,"counts":true},{"pattern":"robbing_kong","faan":1,"times":1,"counts":true},{"pattern":"no_flowers","faan":1,"times":1,"counts":true}],"total":7,"toward_minimum":7,"limit":false,"legal":true,"groups":[["1m","2m","3m"],["4m","5m","6m"],["9m","9m","9m"],["1z","1z","1z"],["2z","2z"]]},"charges":[{"payer":"E","amount":72,"base":48,"reasons":["robbed"]},{"payer":"S","amount":0,"base":48,"reasons":["spared"]},{"payer":"N","amount":0,"base":48,"reasons":["spared"]}],"pot":0,"payments":[-72,0,72,0],"kind":"won"}]','2026-12-25 12:00:00.000000');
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
INSERT INTO "games" VALUES('3a811e0f8288d0152b29f707470c7761','kept','hongkong',1,'2026-12-25 12:00:00.000000');
CREATE TABLE house_rules (
	owner_id VARCHAR(32) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	text TEXT NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_house_rules PRIMARY KEY (owner_id, id), 
	CONSTRAINT fk_house_rules_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "house_rules" VALUES('kept','ours','# Tilehouse house rules for Hong Kong mahjong
format = 1
name = "Sunday table"
based_on = "modern"

[play]
bonus_tiles = true                # 144 tiles; false plays with 136
first_east = "dice"               # How the first East is chosen (dice | wind_tiles)
several_winners = "nearest"       # Who wins when several claim (nearest | highest_faan)
passed_win_bars = true            # A winning tile passed up is barred until your turn
strict = true                     # Anyone may declare mahjong, rightly or not
false_mahjong = "face_up"         # At a strict table (penalty | face_up)
penalty = "limit"                 # Paid to each player; limit is one loser''s share of a self-drawn limit hand (limit)
claim_seconds = "off"             # Time allowed for a claim among people (off)

[match]
rounds = 4                        # The length of a match (single_hand)
repeat_after_win = true           # East deals again after winning
repeat_after_draw = false         # East deals again after a draw
most_repeats = "any"              # Repeated deals in a row (any)
goulash_pot = 0                   # Each loser pays it for each draw in a row

[scoring]
minimum = 3                       # The faan needed to win
cap = 13                          # The most faan that count (off)
bonus_faan_count = true           # Bonus faan count toward the minimum
all_chows_any_pair = true         # All chows may have a pair of honours
last_discard_scores = false       # The last discard scores as the last tile

[payment]
system = "stakes"                 # Which of the keys below apply (doubling | stakes)
base_points = [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8]  # Doubling: for 0 faan, 1, and so on up
self_draw_doubles = true          # Doubling: all pay double for a self-draw
discarder_doubles = true          # Doubling: the discarder pays double
east_doubles = true               # Doubling: East pays and is paid double
limit = 64                        # Doubling: each loser pays it for a limit hand (off)
stakes = "half_spicy"             # Stakes: for 0 faan, 1, and so on up (half_spicy | full_spicy)
discarder_pays_all = true         # Stakes: false shares it a half and two quarters
liability = true                  # Feeding a fourth meld or a third dragon pays a self-draw

[patterns]
# Each is its faan, "limit" or "off".
dragon_pung = 1                   # Dragon pung 三元牌
seat_wind = 1                     # Seat wind 門風
round_wind = 1                    # Round wind 圈風
no_honours = "off"                # No honours 無字
all_chows = 1                     # All chows 平糊
concealed_hand = 1                # Concealed hand 門前清
all_pungs = 3                     # All pungs 對對糊
mixed_terminals = 1               # Mixed terminals 花么九
half_flush = 3                    # Half flush 混一色
three_concealed_pungs = "off"     # Three concealed pungs 三暗刻
three_kongs = "off"               # Three kongs 三槓子
seven_pairs = 4                   # Seven pairs 七對子
full_flush = 7                    # Full flush 清一色
small_dragons = 3                 # Small three dragons 小三元
small_winds = "limit"             # Small four winds 小四喜
self_draw = 1                     # Self-draw 自摸
robbing_kong = 1                  # Robbing a kong 搶槓
kong_replacement = 1              # Win on a kong 槓上開花
last_tile = 1                     # Last tile 海底撈月
no_flowers = 1                    # No flowers 無花
own_flower = 1                    # Own flower 正花
own_season = 1                    # Own season 正季
all_flowers = 1                   # All four flowers 一台花
all_seasons = 1                   # All four seasons 一台季
heavenly = "limit"                # Heavenly hand 天糊
earthly = "limit"                 # Earthly hand 地糊
thirteen_orphans = "limit"        # Thirteen orphans 十三么
nine_gates = "limit"              # Nine gates 九子連環
four_concealed_pungs = "limit"    # Four concealed pungs 坎坎糊
four_kongs = "limit"              # Four kongs 十八羅漢
all_honours = "limit"             # All honours 字一色
all_terminals = "limit"           # All terminals 清么九
pearl_dragon = "off"              # Pearl dragon 珍珠龍
ruby_dragon = "off"               # Ruby dragon 紅寶龍
jade_dragon = "off"               # Jade dragon 翡翠龍
great_dragons = 5                 # Great three dragons 大三元
great_winds = "limit"             # Great four winds 大四喜
kong_on_kong = "limit"            # Kong on kong 槓上槓
eight_flowers = "limit"           # Eight flowers 八仙過海
','2026-12-25 12:00:00.000000');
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
CREATE TABLE profiles (
	id VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('kept','2026-12-25 12:00:00.000000');
CREATE TABLE site (
	id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('0c1360bc9f69');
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
INSERT INTO "table_games" VALUES('8d8767d1362d78035d856b0dfa55ac4c',1,'3a811e0f8288d0152b29f707470c7761');
CREATE TABLE table_results (
	game_id VARCHAR(32) NOT NULL, 
	ended_at DATETIME NOT NULL, 
	summary TEXT NOT NULL, 
	CONSTRAINT pk_table_results PRIMARY KEY (game_id), 
	CONSTRAINT fk_table_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "table_results" VALUES('3a811e0f8288d0152b29f707470c7761','2026-12-25 12:00:00.000000','{"title":"Sunday table","payments":[-72,0,72,0],"winner":2,"discarder":0,"worth":7,"line":null}');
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
INSERT INTO "tables" VALUES('8d8767d1362d78035d856b0dfa55ac4c','kept','hongkong','hongkong','[null, "casual", "strong", "beginner"]','2026-12-25 12:00:00.000000');
CREATE INDEX ix_profile_tokens_profile_id ON profile_tokens (profile_id);
CREATE INDEX ix_games_owner_id ON games (owner_id);
CREATE INDEX ix_solitaire_games_profile_id_daily ON solitaire_games (profile_id, daily);
CREATE INDEX ix_table_games_game_id ON table_games (game_id);
CREATE INDEX ix_american_cards_owner_id ON american_cards (owner_id);
CREATE INDEX ix_party_guests_profile_id ON party_guests (profile_id);
CREATE INDEX ix_game_players_profile_id ON game_players (profile_id);
COMMIT;

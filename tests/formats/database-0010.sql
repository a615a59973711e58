BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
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
INSERT INTO "american_cards" VALUES('664cf33197ef5ab645b570c37ce26d86','a0c613dce743fb378b153f2661673ec1',1,'{"title": "Tuesday", "comments": [], "sections": [{"name": "2468", "lines": [{"hand": "FFF 222a 4444b 6666c", "notes": "", "mark": "X", "value": "25", "remark": "", "source_line": 3}]}]}','12f2e05992bf7d5b67bbc8cc','Tuesday',1,0,NULL,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000');
CREATE TABLE borrowed_games (
	game_id VARCHAR(32) NOT NULL, 
	origin VARCHAR(16) NOT NULL, 
	seat INTEGER NOT NULL, 
	CONSTRAINT pk_borrowed_games PRIMARY KEY (game_id), 
	CONSTRAINT fk_borrowed_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "borrowed_games" VALUES('18ba50e562dd0960c617529f459f0b7f','imported',0);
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
INSERT INTO "evenings" VALUES(1,'a0c613dce743fb378b153f2661673ec1','hongkong-night','hongkong',1,'{"names": ["Ann", "Bo", "Cy", "Di"], "rules": {"format": 1, "name": "Classic", "based_on": "classic", "play": {"bonus_tiles": true, "first_east": "dice", "several_winners": "nearest", "passed_win_bars": false, "strict": false, "false_mahjong": "penalty", "penalty": 16, "claim_seconds": "off"}, "match": {"rounds": 4, "repeat_after_win": true, "repeat_after_draw": true, "most_repeats": "any", "goulash_pot": 0}, "scoring": {"minimum": 3, "cap": "off", "bonus_faan_count": false, "all_chows_any_pair": false, "last_discard_scores": true}, "payment": {"system": "doubling", "base_points": [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8], "self_draw_doubles": true, "discarder_doubles": true, "east_doubles": true, "limit": 64, "stakes": "half_spicy", "discarder_pays_all": true, "liability": false}, "patterns": {"dragon_pung": 1, "seat_wind": 1, "round_wind": 1, "no_honours": 1, "all_chows": 1, "concealed_hand": "off", "all_pungs": 3, "mixed_terminals": "off", "half_flush": 3, "three_concealed_pungs": 3, "three_kongs": 3, "seven_pairs": 4, "full_flush": 6, "small_dragons": 12, "small_winds": 12, "self_draw": 1, "robbing_kong": 1, "kong_replacement": "off", "last_tile": 1, "no_flowers": 1, "own_flower": 1, "own_season": 1, "all_flowers": 2, "all_seasons": 2, "heavenly": "limit", "earthly": "limit", "thirteen_orphans": "limit", "nine_gates": "limit", "four_concealed_pungs": "limit", "four_kongs": "limit", "all_honours": "limit", "all_terminals": "off", "pearl_dragon": "limit", "ruby_dragon": "limit", "jade_dragon": "limit", "great_dragons": "limit", "great_winds": "limit", "kong_on_kong": "off", "eight_flowers": "limit"}}, "game": "hongkong", "entries": [{"id": "a", "outcome": {"east": null, "round": null, "winner": 1, "discarder": 0, "faan": 4, "limit": false, "robbed": false, "liable": null, "kind": "win"}, "line": "", "tiles": ""}]}',1,'2026-03-02 12:00:00.000000');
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
INSERT INTO "game_log" VALUES('c705e679259d2f72d7c95ca40ed1c39b',0,'0955ba14366f38252ce9c957297b42ca','[{"rules":"# Tilehouse house rules for Hong Kong mahjong\nformat = 1\nname = \"Classic\"\nbased_on = \"classic\"\n\n[play]\nbonus_tiles = true                # 144 tiles; false plays with 136\nfirst_east = \"dice\"               # How the first East is chosen (dice | wind_tiles)\nseveral_winners = \"nearest\"       # Who wins when several claim (nearest | highest_faan)\npassed_win_bars = false           # A winning tile passed up is barred until your turn\nstrict = false                    # Anyone may declare mahjong, rightly or not\nfalse_mahjong = \"penalty\"         # At a strict table (penalty | face_up)\npenalty = 16                      # Paid to each player; limit is one loser''s share of a self-drawn limit hand (limit)\nclaim_seconds = \"off\"             # Time allowed for a claim among people (off)\n\n[match]\nrounds = 4                        # The length of a match (single_hand)\nrepeat_after_win = true           # East deals again after winning\nrepeat_after_draw = true          # East deals again after a draw\nmost_repeats = \"any\"              # Repeated deals in a row (any)\ngoulash_pot = 0                   # Each loser pays it for each draw in a row\n\n[scoring]\nminimum = 3                       # The faan needed to win\ncap = \"off\"                       # The most faan that count (off)\nbonus_faan_count = false          # Bonus faan count toward the minimum\nall_chows_any_pair = false        # All chows may have a pair of honours\nlast_discard_scores = true        # The last discard scores as the last tile\n\n[payment]\nsystem = \"doubling\"               # Which of the keys below apply (doubling | stakes)\nbase_points = [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8]  # Doubling: for 0 faan, 1, and so on up\nself_draw_doubles = true          # Doubling: all pay double for a self-draw\ndiscarder_doubles = true          # Doubling: the discarder pays double\neast_doubles = true               # Doubling: East pays and is paid double\nlimit = 64                        # Doubling: each loser pays it for a limit hand (off)\nstakes = \"half_spicy\"             # Stakes: for 0 faan, 1, and so on up (half_spicy | full_spicy)\ndiscarder_pays_all = true         # Stakes: false shares it a half and two quarters\nliability = false                 # Feeding a fourth meld or a third dragon pays a self-draw\n\n[patterns]\n# Each is its faan, \"limit\" or \"off\".\ndragon_pung = 1                   # Dragon pung \u4e09\u5143\u724c\nseat_wind = 1                     # Seat wind \u9580\u98a8\nround_wind = 1                    # Round wind \u5708\u98a8\nno_honours = 1                    # No honours \u7121\u5b57\nall_chows = 1                     # All chows \u5e73\u7cca\nconcealed_hand = \"off\"            # Concealed hand \u9580\u524d\u6e05\nall_pungs = 3                     # All pungs \u5c0d\u5c0d\u7cca\nmixed_terminals = \"off\"           # Mixed terminals \u82b1\u4e48\u4e5d\nhalf_flush = 3                    # Half flush \u6df7\u4e00\u8272\nthree_concealed_pungs = 3         # Three concealed pungs \u4e09\u6697\u523b\nthree_kongs = 3                   # Three kongs \u4e09\u69d3\u5b50\nseven_pairs = 4                   # Seven pairs \u4e03\u5c0d\u5b50\nfull_flush = 6                    # Full flush \u6e05\u4e00\u8272\nsmall_dragons = 12                # Small three dragons \u5c0f\u4e09\u5143\nsmall_winds = 12                  # Small four winds \u5c0f\u56db\u559c\nself_draw = 1                     # Self-draw \u81ea\u6478\nrobbing_kong = 1                  # Robbing a kong \u6436\u69d3\nkong_replacement = \"off\"          # Win on a kong \u69d3\u4e0a\u958b\u82b1\nlast_tile = 1                     # Last tile \u6d77\u5e95\u6488\u6708\nno_flowers = 1                    # No flowers \u7121\u82b1\nown_flower = 1                    # Own flower \u6b63\u82b1\nown_season = 1                    # Own season \u6b63\u5b63\nall_flowers = 2                   # All four flowers \u4e00\u53f0\u82b1\nall_seasons = 2                   # All four seasons \u4e00\u53f0\u5b63\nheavenly = \"limit\"                # Heavenly hand \u5929\u7cca\nearthly = \"limit\"                 # Earthly hand \u5730\u7cca\nthirteen_orphans = \"limit\"        # Thirteen orphans \u5341\u4e09\u4e48\nnine_gates = \"limit\"              # Nine gates \u4e5d\u5b50\u9023\u74b0\nfour_concealed_pungs = \"limit\"    # Four concealed pungs \u574e\u574e\u7cca\nfour_kongs = \"limit\"              # Four kongs \u5341\u516b\u7f85\u6f22\nall_honours = \"limit\"             # All honours \u5b57\u4e00\u8272\nall_terminals = \"off\"             # All terminals \u6e05\u4e48\u4e5d\npearl_dragon = \"limit\"            # Pearl dragon \u73cd\u73e0\u9f8d\nruby_dragon = \"limit\"             # Ruby dragon \u7d05\u5bf6\u9f8d\njade_dragon = \"limit\"             # Jade dragon \u7fe1\u7fe0\u9f8d\ngreat_dragons = \"limit\"           # Great three dragons \u5927\u4e09\u5143\ngreat_winds = \"limit\"             # Great four winds \u5927\u56db\u559c\nkong_on_kong = \"off\"              # Kong on kong \u69d3\u4e0a\u69d3\neight_flowers = \"limit\"           # Eight flowers \u516b\u4ed9\u904e\u6d77\n","wall":["1m","2m","3m","4m","1p","2p","3p","4p","5s","6s","7s","8s","2m","3m","5m","6m","5m","6m","7m","8m","5p","6p","7p","8p","9s","2z","3z","4z","8m","9m","1p","2p","9m","1z","1z","1z","9p","1s","2s","3s","6z","7z","1m","4m","4p","5p","7p","8p","5z","4s","7m","1s","5z","8m","2p","8p","1z","7p","6z","1m","2m","7z","6p","5p","6s","3z","1p","2s","7z","6m","8p","6z","8s","2z","9m","8s","5s","9p","8s","2s","5s","5p","3s","6p","7m","4m","2z","3p","4p","3s","7s","6m","1s","9s","1f","2f","3f","4f","5f","6f","7f","8f","7p","4z","9p","4s","4p","4s","7z","4m","6s","9m","4s","3s","8m","4z","2z","9s","3m","6p","3z","6s","6z","5s","9s","3m","5m","2m","9p","3p","7m","7s","2p","5m","1s","7s","5z","1p","5z","3p","3z","4z","1m","2s"],"dice":[1,2,3],"east":0,"round":"E","past":[],"east_rolls":[],"start":[{"seat":0,"tile":"5z","source":"wall","kind":"drew"}],"kind":"opened"}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('c705e679259d2f72d7c95ca40ed1c39b',1,'1:bb3df298de510a54','[{"seat":0,"tile":"5z","discarder":null,"faan":{"items":[{"pattern":"heavenly","faan":10,"times":1,"counts":true}],"total":10,"toward_minimum":10,"limit":true,"legal":true,"groups":[["1m","2m","3m"],["4m","5m","6m"],["7m","8m","9m"],["1z","1z","1z"],["5z","5z"]]},"charges":[{"payer":"S","amount":64,"base":64,"reasons":["limit"]},{"payer":"W","amount":64,"base":64,"reasons":["limit"]},{"payer":"N","amount":64,"base":64,"reasons":["limit"]}],"pot":0,"payments":[192,-64,-64,-64],"kind":"won"}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('18ba50e562dd0960c617529f459f0b7f',0,'df848dc1223b4ea386693afb0a1aa323','[{"rules":"# Tilehouse house rules for Hong Kong mahjong\nformat = 1\nname = \"Classic\"\nbased_on = \"classic\"\n\n[play]\nbonus_tiles = true                # 144 tiles; false plays with 136\nfirst_east = \"dice\"               # How the first East is chosen (dice | wind_tiles)\nseveral_winners = \"nearest\"       # Who wins when several claim (nearest | highest_faan)\npassed_win_bars = false           # A winning tile passed up is barred until your turn\nstrict = false                    # Anyone may declare mahjong, rightly or not\nfalse_mahjong = \"penalty\"         # At a strict table (penalty | face_up)\npenalty = 16                      # Paid to each player; limit is one loser''s share of a self-drawn limit hand (limit)\nclaim_seconds = \"off\"             # Time allowed for a claim among people (off)\n\n[match]\nrounds = 4                        # The length of a match (single_hand)\nrepeat_after_win = true           # East deals again after winning\nrepeat_after_draw = true          # East deals again after a draw\nmost_repeats = \"any\"              # Repeated deals in a row (any)\ngoulash_pot = 0                   # Each loser pays it for each draw in a row\n\n[scoring]\nminimum = 3                       # The faan needed to win\ncap = \"off\"                       # The most faan that count (off)\nbonus_faan_count = false          # Bonus faan count toward the minimum\nall_chows_any_pair = false        # All chows may have a pair of honours\nlast_discard_scores = true        # The last discard scores as the last tile\n\n[payment]\nsystem = \"doubling\"               # Which of the keys below apply (doubling | stakes)\nbase_points = [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8]  # Doubling: for 0 faan, 1, and so on up\nself_draw_doubles = true          # Doubling: all pay double for a self-draw\ndiscarder_doubles = true          # Doubling: the discarder pays double\neast_doubles = true               # Doubling: East pays and is paid double\nlimit = 64                        # Doubling: each loser pays it for a limit hand (off)\nstakes = \"half_spicy\"             # Stakes: for 0 faan, 1, and so on up (half_spicy | full_spicy)\ndiscarder_pays_all = true         # Stakes: false shares it a half and two quarters\nliability = false                 # Feeding a fourth meld or a third dragon pays a self-draw\n\n[patterns]\n# Each is its faan, \"limit\" or \"off\".\ndragon_pung = 1                   # Dragon pung \u4e09\u5143\u724c\nseat_wind = 1                     # Seat wind \u9580\u98a8\nround_wind = 1                    # Round wind \u5708\u98a8\nno_honours = 1                    # No honours \u7121\u5b57\nall_chows = 1                     # All chows \u5e73\u7cca\nconcealed_hand = \"off\"            # Concealed hand \u9580\u524d\u6e05\nall_pungs = 3                     # All pungs \u5c0d\u5c0d\u7cca\nmixed_terminals = \"off\"           # Mixed terminals \u82b1\u4e48\u4e5d\nhalf_flush = 3                    # Half flush \u6df7\u4e00\u8272\nthree_concealed_pungs = 3         # Three concealed pungs \u4e09\u6697\u523b\nthree_kongs = 3                   # Three kongs \u4e09\u69d3\u5b50\nseven_pairs = 4                   # Seven pairs \u4e03\u5c0d\u5b50\nfull_flush = 6                    # Full flush \u6e05\u4e00\u8272\nsmall_dragons = 12                # Small three dragons \u5c0f\u4e09\u5143\nsmall_winds = 12                  # Small four winds \u5c0f\u56db\u559c\nself_draw = 1                     # Self-draw \u81ea\u6478\nrobbing_kong = 1                  # Robbing a kong \u6436\u69d3\nkong_replacement = \"off\"          # Win on a kong \u69d3\u4e0a\u958b\u82b1\nlast_tile = 1                     # Last tile \u6d77\u5e95\u6488\u6708\nno_flowers = 1                    # No flowers \u7121\u82b1\nown_flower = 1                    # Own flower \u6b63\u82b1\nown_season = 1                    # Own season \u6b63\u5b63\nall_flowers = 2                   # All four flowers \u4e00\u53f0\u82b1\nall_seasons = 2                   # All four seasons \u4e00\u53f0\u5b63\nheavenly = \"limit\"                # Heavenly hand \u5929\u7cca\nearthly = \"limit\"                 # Earthly hand \u5730\u7cca\nthirteen_orphans = \"limit\"        # Thirteen orphans \u5341\u4e09\u4e48\nnine_gates = \"limit\"              # Nine gates \u4e5d\u5b50\u9023\u74b0\nfour_concealed_pungs = \"limit\"    # Four concealed pungs \u574e\u574e\u7cca\nfour_kongs = \"limit\"              # Four kongs \u5341\u516b\u7f85\u6f22\nall_honours = \"limit\"             # All honours \u5b57\u4e00\u8272\nall_terminals = \"off\"             # All terminals \u6e05\u4e48\u4e5d\npearl_dragon = \"limit\"            # Pearl dragon \u73cd\u73e0\u9f8d\nruby_dragon = \"limit\"             # Ruby dragon \u7d05\u5bf6\u9f8d\njade_dragon = \"limit\"             # Jade dragon \u7fe1\u7fe0\u9f8d\ngreat_dragons = \"limit\"           # Great three dragons \u5927\u4e09\u5143\ngreat_winds = \"limit\"             # Great four winds \u5927\u56db\u559c\nkong_on_kong = \"off\"              # Kong on kong \u69d3\u4e0a\u69d3\neight_flowers = \"limit\"           # Eight flowers \u516b\u4ed9\u904e\u6d77\n","wall":["1m","2m","3m","4m","1p","2p","3p","4p","5s","6s","7s","8s","2m","3m","5m","6m","5m","6m","7m","8m","5p","6p","7p","8p","9s","2z","3z","4z","8m","9m","1p","2p","9m","1z","1z","1z","9p","1s","2s","3s","6z","7z","1m","4m","4p","5p","7p","8p","5z","4s","7m","1s","5z","8m","2p","8p","1z","7p","6z","1m","2m","7z","6p","5p","6s","3z","1p","2s","7z","6m","8p","6z","8s","2z","9m","8s","5s","9p","8s","2s","5s","5p","3s","6p","7m","4m","2z","3p","4p","3s","7s","6m","1s","9s","1f","2f","3f","4f","5f","6f","7f","8f","7p","4z","9p","4s","4p","4s","7z","4m","6s","9m","4s","3s","8m","4z","2z","9s","3m","6p","3z","6s","6z","5s","9s","3m","5m","2m","9p","3p","7m","7s","2p","5m","1s","7s","5z","1p","5z","3p","3z","4z","1m","2s"],"dice":[1,2,3],"east":0,"round":"E","past":[],"east_rolls":[],"start":[{"seat":0,"tile":"5z","source":"wall","kind":"drew"}],"kind":"opened"}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('18ba50e562dd0960c617529f459f0b7f',1,'987dbb95c2496f1248bbeaf676d46f07','[{"seat":0,"tile":"5z","discarder":null,"faan":{"items":[{"pattern":"heavenly","faan":10,"times":1,"counts":true}],"total":10,"toward_minimum":10,"limit":true,"legal":true,"groups":[["1m","2m","3m"],["4m","5m","6m"],["7m","8m","9m"],["1z","1z","1z"],["5z","5z"]]},"charges":[{"payer":"S","amount":64,"base":64,"reasons":["limit"]},{"payer":"W","amount":64,"base":64,"reasons":["limit"]},{"payer":"N","amount":64,"base":64,"reasons":["limit"]}],"pot":0,"payments":[192,-64,-64,-64],"kind":"won"}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('95dcb4f3a1549bab95e2f15cf02320f4',0,'1f026c8c5f2a40ff450a8d1d5c638cca','[{"type":"dealt","layout":"easy","name":"Easy","shuffled":false,"seed":"s","dealer":1,"daily":null,"positions":[[0,0,0],[4,0,0],[8,0,1],[8,0,0],[0,4,0],[4,4,0],[8,4,0],[12,4,0]],"faces":["1p","1p","1p","1p","9s","9s","7z","7z"],"plan":[[0,2],[1,3],[4,5],[6,7]],"difficulty":"normal","code":""}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('95dcb4f3a1549bab95e2f15cf02320f4',1,'0fc447fa8d779207','[{"type":"timed","elapsed_ms":5000000000},{"type":"matched","pair":[0,2]}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('95dcb4f3a1549bab95e2f15cf02320f4',2,'1ddd7286ce952fbd','[{"type":"matched","pair":[1,3]}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('95dcb4f3a1549bab95e2f15cf02320f4',3,'84468d8a970f4a5b','[{"type":"matched","pair":[4,5]}]','2026-03-02 12:00:00.000000');
INSERT INTO "game_log" VALUES('95dcb4f3a1549bab95e2f15cf02320f4',4,'03fbc5040a4b379e','[{"type":"matched","pair":[6,7]},{"type":"won"}]','2026-03-02 12:00:00.000000');
CREATE TABLE game_players (
	game_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_game_players PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_game_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_game_players_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "game_players" VALUES('c705e679259d2f72d7c95ca40ed1c39b',0,'a0c613dce743fb378b153f2661673ec1');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	owner_id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	format INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('c705e679259d2f72d7c95ca40ed1c39b','f7d2f2d0d81c00bf8702f35f5c455237','hongkong',1,'2026-03-02 12:00:00.000000');
INSERT INTO "games" VALUES('18ba50e562dd0960c617529f459f0b7f','a0c613dce743fb378b153f2661673ec1','hongkong',1,'2026-03-02 12:00:00.000000');
INSERT INTO "games" VALUES('95dcb4f3a1549bab95e2f15cf02320f4','a0c613dce743fb378b153f2661673ec1','solitaire',1,'2026-03-02 12:00:00.000000');
CREATE TABLE house_rules (
	owner_id VARCHAR(32) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	text TEXT NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_house_rules PRIMARY KEY (owner_id, id), 
	CONSTRAINT fk_house_rules_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "house_rules" VALUES('a0c613dce743fb378b153f2661673ec1','ours','# Tilehouse house rules for Hong Kong mahjong
format = 1
name = "Classic"
based_on = "classic"

[play]
bonus_tiles = true                # 144 tiles; false plays with 136
first_east = "dice"               # How the first East is chosen (dice | wind_tiles)
several_winners = "nearest"       # Who wins when several claim (nearest | highest_faan)
passed_win_bars = false           # A winning tile passed up is barred until your turn
strict = false                    # Anyone may declare mahjong, rightly or not
false_mahjong = "penalty"         # At a strict table (penalty | face_up)
penalty = 16                      # Paid to each player; limit is one loser''s share of a self-drawn limit hand (limit)
claim_seconds = "off"             # Time allowed for a claim among people (off)

[match]
rounds = 4                        # The length of a match (single_hand)
repeat_after_win = true           # East deals again after winning
repeat_after_draw = true          # East deals again after a draw
most_repeats = "any"              # Repeated deals in a row (any)
goulash_pot = 0                   # Each loser pays it for each draw in a row

[scoring]
minimum = 3                       # The faan needed to win
cap = "off"                       # The most faan that count (off)
bonus_faan_count = false          # Bonus faan count toward the minimum
all_chows_any_pair = false        # All chows may have a pair of honours
last_discard_scores = true        # The last discard scores as the last tile

[payment]
system = "doubling"               # Which of the keys below apply (doubling | stakes)
base_points = [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8]  # Doubling: for 0 faan, 1, and so on up
self_draw_doubles = true          # Doubling: all pay double for a self-draw
discarder_doubles = true          # Doubling: the discarder pays double
east_doubles = true               # Doubling: East pays and is paid double
limit = 64                        # Doubling: each loser pays it for a limit hand (off)
stakes = "half_spicy"             # Stakes: for 0 faan, 1, and so on up (half_spicy | full_spicy)
discarder_pays_all = true         # Stakes: false shares it a half and two quarters
liability = false                 # Feeding a fourth meld or a third dragon pays a self-draw

[patterns]
# Each is its faan, "limit" or "off".
dragon_pung = 1                   # Dragon pung 三元牌
seat_wind = 1                     # Seat wind 門風
round_wind = 1                    # Round wind 圈風
no_honours = 1                    # No honours 無字
all_chows = 1                     # All chows 平糊
concealed_hand = "off"            # Concealed hand 門前清
all_pungs = 3                     # All pungs 對對糊
mixed_terminals = "off"           # Mixed terminals 花么九
half_flush = 3                    # Half flush 混一色
three_concealed_pungs = 3         # Three concealed pungs 三暗刻
three_kongs = 3                   # Three kongs 三槓子
seven_pairs = 4                   # Seven pairs 七對子
full_flush = 6                    # Full flush 清一色
small_dragons = 12                # Small three dragons 小三元
small_winds = 12                  # Small four winds 小四喜
self_draw = 1                     # Self-draw 自摸
robbing_kong = 1                  # Robbing a kong 搶槓
kong_replacement = "off"          # Win on a kong 槓上開花
last_tile = 1                     # Last tile 海底撈月
no_flowers = 1                    # No flowers 無花
own_flower = 1                    # Own flower 正花
own_season = 1                    # Own season 正季
all_flowers = 2                   # All four flowers 一台花
all_seasons = 2                   # All four seasons 一台季
heavenly = "limit"                # Heavenly hand 天糊
earthly = "limit"                 # Earthly hand 地糊
thirteen_orphans = "limit"        # Thirteen orphans 十三么
nine_gates = "limit"              # Nine gates 九子連環
four_concealed_pungs = "limit"    # Four concealed pungs 坎坎糊
four_kongs = "limit"              # Four kongs 十八羅漢
all_honours = "limit"             # All honours 字一色
all_terminals = "off"             # All terminals 清么九
pearl_dragon = "limit"            # Pearl dragon 珍珠龍
ruby_dragon = "limit"             # Ruby dragon 紅寶龍
jade_dragon = "limit"             # Jade dragon 翡翠龍
great_dragons = "limit"           # Great three dragons 大三元
great_winds = "limit"             # Great four winds 大四喜
kong_on_kong = "off"              # Kong on kong 槓上槓
eight_flowers = "limit"           # Eight flowers 八仙過海
','2026-03-02 12:00:00.000000');
CREATE TABLE learning (
	profile_id VARCHAR(32) NOT NULL, 
	topic VARCHAR(64) NOT NULL, 
	done INTEGER NOT NULL, 
	correct INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_learning PRIMARY KEY (profile_id, topic), 
	CONSTRAINT fk_learning_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "learning" VALUES('a0c613dce743fb378b153f2661673ec1','drill/hongkong/faan',1,1,1,1,'2026-03-02 12:00:00.000000');
CREATE TABLE parties (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	format INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	state TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	closed BOOLEAN NOT NULL, 
	saved_at DATETIME NOT NULL, cleared BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_parties PRIMARY KEY (id), 
	CONSTRAINT uq_parties_code UNIQUE (code), 
	CONSTRAINT fk_parties_id FOREIGN KEY(id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "parties" VALUES('f7d2f2d0d81c00bf8702f35f5c455237','T79T79M',1,'# Tilehouse house rules for Hong Kong mahjong
format = 1
name = "Classic"
based_on = "classic"

[play]
bonus_tiles = true                # 144 tiles; false plays with 136
first_east = "dice"               # How the first East is chosen (dice | wind_tiles)
several_winners = "nearest"       # Who wins when several claim (nearest | highest_faan)
passed_win_bars = false           # A winning tile passed up is barred until your turn
strict = false                    # Anyone may declare mahjong, rightly or not
false_mahjong = "penalty"         # At a strict table (penalty | face_up)
penalty = 16                      # Paid to each player; limit is one loser''s share of a self-drawn limit hand (limit)
claim_seconds = "off"             # Time allowed for a claim among people (off)

[match]
rounds = 4                        # The length of a match (single_hand)
repeat_after_win = true           # East deals again after winning
repeat_after_draw = true          # East deals again after a draw
most_repeats = "any"              # Repeated deals in a row (any)
goulash_pot = 0                   # Each loser pays it for each draw in a row

[scoring]
minimum = 3                       # The faan needed to win
cap = "off"                       # The most faan that count (off)
bonus_faan_count = false          # Bonus faan count toward the minimum
all_chows_any_pair = false        # All chows may have a pair of honours
last_discard_scores = true        # The last discard scores as the last tile

[payment]
system = "doubling"               # Which of the keys below apply (doubling | stakes)
base_points = [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8]  # Doubling: for 0 faan, 1, and so on up
self_draw_doubles = true          # Doubling: all pay double for a self-draw
discarder_doubles = true          # Doubling: the discarder pays double
east_doubles = true               # Doubling: East pays and is paid double
limit = 64                        # Doubling: each loser pays it for a limit hand (off)
stakes = "half_spicy"             # Stakes: for 0 faan, 1, and so on up (half_spicy | full_spicy)
discarder_pays_all = true         # Stakes: false shares it a half and two quarters
liability = false                 # Feeding a fourth meld or a third dragon pays a self-draw

[patterns]
# Each is its faan, "limit" or "off".
dragon_pung = 1                   # Dragon pung 三元牌
seat_wind = 1                     # Seat wind 門風
round_wind = 1                    # Round wind 圈風
no_honours = 1                    # No honours 無字
all_chows = 1                     # All chows 平糊
concealed_hand = "off"            # Concealed hand 門前清
all_pungs = 3                     # All pungs 對對糊
mixed_terminals = "off"           # Mixed terminals 花么九
half_flush = 3                    # Half flush 混一色
three_concealed_pungs = 3         # Three concealed pungs 三暗刻
three_kongs = 3                   # Three kongs 三槓子
seven_pairs = 4                   # Seven pairs 七對子
full_flush = 6                    # Full flush 清一色
small_dragons = 12                # Small three dragons 小三元
small_winds = 12                  # Small four winds 小四喜
self_draw = 1                     # Self-draw 自摸
robbing_kong = 1                  # Robbing a kong 搶槓
kong_replacement = "off"          # Win on a kong 槓上開花
last_tile = 1                     # Last tile 海底撈月
no_flowers = 1                    # No flowers 無花
own_flower = 1                    # Own flower 正花
own_season = 1                    # Own season 正季
all_flowers = 2                   # All four flowers 一台花
all_seasons = 2                   # All four seasons 一台季
heavenly = "limit"                # Heavenly hand 天糊
earthly = "limit"                 # Earthly hand 地糊
thirteen_orphans = "limit"        # Thirteen orphans 十三么
nine_gates = "limit"              # Nine gates 九子連環
four_concealed_pungs = "limit"    # Four concealed pungs 坎坎糊
four_kongs = "limit"              # Four kongs 十八羅漢
all_honours = "limit"             # All honours 字一色
all_terminals = "off"             # All terminals 清么九
pearl_dragon = "limit"            # Pearl dragon 珍珠龍
ruby_dragon = "limit"             # Ruby dragon 紅寶龍
jade_dragon = "limit"             # Jade dragon 翡翠龍
great_dragons = "limit"           # Great three dragons 大三元
great_winds = "limit"             # Great four winds 大四喜
kong_on_kong = "off"              # Kong on kong 槓上槓
eight_flowers = "limit"           # Eight flowers 八仙過海
','{"id":"f7d2f2d0d81c00bf8702f35f5c455237","code":"T79T79M","kind":"hongkong","summary":{"name":"Classic","strict":false,"claim_seconds":"off"},"customs":{"pace":"steady","claim_seconds":null,"turn_seconds":null,"absence":"wait","bots":"casual","coach":false},"revision":5,"public_changes":3,"host":0,"guests":[{"key":0,"profile":"a0c613dce743fb378b153f2661673ec1","name":"Ann","seat":0,"asks_for":null,"seat_token_hash":null,"here_until":1772452860.0,"away":false,"wishes":{"pinned":[],"always_ask":false},"done":["f81e89b5b0b87199","bb3df298de510a54"],"private_changes":0}],"arrivals":0,"barred":[],"seen":{"a0c613dce743fb378b153f2661673ec1":0},"chat":[{"number":1,"profile":"a0c613dce743fb378b153f2661673ec1","name":"Ann","text":"Good luck 好","note":null}],"paused":false,"closed":false,"beat":{"began":1772452800.0,"pause_until":1772452800.8,"deadline":null,"waiting":[],"ready":[]},"held":[]}',5,0,'2026-03-02 12:00:00.000000',0);
CREATE TABLE party_guests (
	party_id VARCHAR(32) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_party_guests PRIMARY KEY (party_id, profile_id), 
	CONSTRAINT fk_party_guests_party_id FOREIGN KEY(party_id) REFERENCES parties (id) ON DELETE CASCADE, 
	CONSTRAINT fk_party_guests_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "party_guests" VALUES('f7d2f2d0d81c00bf8702f35f5c455237','a0c613dce743fb378b153f2661673ec1');
CREATE TABLE profile_links (
	profile_id VARCHAR(32) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_profile_links PRIMARY KEY (profile_id), 
	CONSTRAINT uq_profile_links_token_hash UNIQUE (token_hash), 
	CONSTRAINT fk_profile_links_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "profile_links" VALUES('a0c613dce743fb378b153f2661673ec1','5f78e00b967d0ddf67e9d35e4d6496f63778bba4f4220c0a67708827c4f50da2','2026-03-03 12:00:00.000000');
CREATE TABLE profile_tokens (
	token_hash VARCHAR(64) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_profile_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_profile_tokens_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "profile_tokens" VALUES('5efd632e3c3aac5256301b94e62fea2c562dad0f667cf430a98830ae3f61f9e8','a0c613dce743fb378b153f2661673ec1');
CREATE TABLE profiles (
	id VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('a0c613dce743fb378b153f2661673ec1','2026-03-02 12:00:00.000000');
INSERT INTO "profiles" VALUES('f7d2f2d0d81c00bf8702f35f5c455237','2026-03-02 12:00:00.000000');
CREATE TABLE site (
	id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('8cf6f0adfc37');
CREATE TABLE "solitaire_favourites" (
	profile_id VARCHAR(32) NOT NULL, 
	layout TEXT NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_solitaire_favourites PRIMARY KEY (profile_id, digest), 
	CONSTRAINT fk_solitaire_favourites_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "solitaire_favourites" VALUES('a0c613dce743fb378b153f2661673ec1','turtle','74dd730b5c36c1cb4fdbb4bce1764c57f260190f94ba52d877308332f1dfe363');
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
INSERT INTO "solitaire_games" VALUES('95dcb4f3a1549bab95e2f15cf02320f4','a0c613dce743fb378b153f2661673ec1',NULL,'easy',NULL,'2026-03-02','2026-03-02 12:00:00.000000',1,1,1,0,5000000000);
CREATE TABLE "solitaire_layouts" (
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
	digest VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_solitaire_layouts PRIMARY KEY (number), 
	CONSTRAINT fk_solitaire_layouts_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE, 
	CONSTRAINT uq_solitaire_layouts_owner_id_digest UNIQUE (owner_id, digest)
);
INSERT INTO "solitaire_layouts" VALUES(1,'a0c613dce743fb378b153f2661673ec1','~1Blpvw6sncwAAAwEBAAI','own-fce61502560d065e','Zoë''s','',2,2.0,1.0,NULL,NULL,NULL,'2026-03-02 12:00:00.000000','595538b806233da559f28f94354730f352c059bf74e80fca832f0f19c8748abb');
CREATE TABLE table_games (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_table_games PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_table_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_table_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "table_games" VALUES('b52de00f591353eca4bb3e0ca53ef4f3',1,'c705e679259d2f72d7c95ca40ed1c39b');
CREATE TABLE table_results (
	game_id VARCHAR(32) NOT NULL, 
	ended_at DATETIME NOT NULL, 
	summary TEXT NOT NULL, 
	CONSTRAINT pk_table_results PRIMARY KEY (game_id), 
	CONSTRAINT fk_table_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "table_results" VALUES('c705e679259d2f72d7c95ca40ed1c39b','2026-03-02 12:00:00.000000','{"title":"Classic","payments":[192,-64,-64,-64],"winner":0,"discarder":null,"worth":10,"line":null}');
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
INSERT INTO "tables" VALUES('b52de00f591353eca4bb3e0ca53ef4f3','f7d2f2d0d81c00bf8702f35f5c455237','hongkong','hongkong','[null, null, null, null]','2026-03-02 12:00:00.000000');
CREATE INDEX ix_profile_tokens_profile_id ON profile_tokens (profile_id);
CREATE INDEX ix_games_owner_id ON games (owner_id);
CREATE INDEX ix_solitaire_games_profile_id_daily ON solitaire_games (profile_id, daily);
CREATE INDEX ix_table_games_game_id ON table_games (game_id);
CREATE INDEX ix_american_cards_owner_id ON american_cards (owner_id);
CREATE INDEX ix_party_guests_profile_id ON party_guests (profile_id);
CREATE INDEX ix_game_players_profile_id ON game_players (profile_id);
CREATE INDEX ix_parties_cleared ON parties (cleared);
COMMIT;

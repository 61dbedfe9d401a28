PRAGMA application_id = 1313428814;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE carried (hash TEXT PRIMARY KEY, at INTEGER NOT NULL, state TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "carried" VALUES('4cdbfefd13bf94f5c0daeb573188b78cf796c72a1973ab281bd472ad7770620b',1800000000,'{"at":1800000000.0}');
CREATE TABLE communities (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, language TEXT NOT NULL,
        former_key TEXT, settings TEXT NOT NULL, disabled TEXT NOT NULL,
        mint INTEGER NOT NULL, house INTEGER NOT NULL
    );
INSERT INTO "communities" VALUES(1,'chat:1','The Group','en',NULL,'{"daily_chips": 500, "hundred.pays.bull-9": 3, "free-for-all.fee_percent": 2.5}','["9"]',-390520,3);
CREATE TABLE deeds (
        id INTEGER PRIMARY KEY, community INTEGER NOT NULL, at INTEGER NOT NULL, moderator INTEGER,
        command TEXT NOT NULL, target INTEGER, detail TEXT NOT NULL
    );
INSERT INTO "deeds" VALUES(1,1,1800000000,1,'set',NULL,'daily_chips 500');
INSERT INTO "deeds" VALUES(2,1,1800000000,1,'set',NULL,'hundred.pays.bull-9 3');
INSERT INTO "deeds" VALUES(3,1,1800000000,1,'set',NULL,'free-for-all.fee_percent 2.5');
INSERT INTO "deeds" VALUES(4,1,1800000000,1,'bar',3,'100h');
INSERT INTO "deeds" VALUES(5,1,1800000000,1,'grant',2,'+90,000');
INSERT INTO "deeds" VALUES(6,1,1800000000,1,'grant',4,'+90,000');
INSERT INTO "deeds" VALUES(7,1,1800000000,1,'grant',5,'+90,000');
INSERT INTO "deeds" VALUES(8,1,1800000000,1,'disable',NULL,'#9');
CREATE TABLE entries (
        id INTEGER PRIMARY KEY, community INTEGER NOT NULL, account INTEGER NOT NULL, cause TEXT NOT NULL,
        round TEXT, chips INTEGER NOT NULL, at INTEGER NOT NULL
    );
INSERT INTO "entries" VALUES(1,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(2,1,1,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(3,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(4,1,2,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(5,1,-1,'daily',NULL,-500,1800000000);
INSERT INTO "entries" VALUES(6,1,2,'daily',NULL,500,1800000000);
INSERT INTO "entries" VALUES(7,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(8,1,3,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(9,1,2,'gift',NULL,-100,1800000000);
INSERT INTO "entries" VALUES(10,1,3,'gift',NULL,100,1800000000);
INSERT INTO "entries" VALUES(11,1,-1,'grant',NULL,-90000,1800000000);
INSERT INTO "entries" VALUES(12,1,2,'grant',NULL,90000,1800000000);
INSERT INTO "entries" VALUES(13,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(14,1,4,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(15,1,-1,'grant',NULL,-90000,1800000000);
INSERT INTO "entries" VALUES(16,1,4,'grant',NULL,90000,1800000000);
INSERT INTO "entries" VALUES(17,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(18,1,5,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(19,1,-1,'grant',NULL,-90000,1800000000);
INSERT INTO "entries" VALUES(20,1,5,'grant',NULL,90000,1800000000);
INSERT INTO "entries" VALUES(21,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(22,1,6,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(23,1,6,'round','vsfahet',-20,1800000000);
INSERT INTO "entries" VALUES(24,1,2,'round','vsfahet',20,1800000000);
INSERT INTO "entries" VALUES(25,1,-1,'close',NULL,9980,1800000000);
INSERT INTO "entries" VALUES(26,1,6,'close',NULL,-9980,1800000000);
INSERT INTO "entries" VALUES(27,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(28,1,7,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(29,1,4,'round','wqg5fmx',-300,1800000030);
INSERT INTO "entries" VALUES(30,1,7,'round','wqg5fmx',297,1800000030);
INSERT INTO "entries" VALUES(31,1,0,'round','wqg5fmx',3,1800000030);
INSERT INTO "entries" VALUES(32,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(33,1,8,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(34,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(35,1,9,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(36,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(37,1,10,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(38,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(39,1,11,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(40,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(41,1,12,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(42,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(43,1,13,'start',NULL,10000,1800000035);
CREATE TABLE holds (
        player INTEGER NOT NULL, round TEXT NOT NULL, chips INTEGER NOT NULL CHECK (chips > 0),
        PRIMARY KEY (player, round)
    ) WITHOUT ROWID;
INSERT INTO "holds" VALUES(2,'cv7k9yt',8000);
INSERT INTO "holds" VALUES(2,'hasn9xz',1760);
INSERT INTO "holds" VALUES(2,'mdkb77m',400);
INSERT INTO "holds" VALUES(2,'x5kqjuj',480);
INSERT INTO "holds" VALUES(4,'hasn9xz',800);
INSERT INTO "holds" VALUES(4,'mdkb77m',900);
INSERT INTO "holds" VALUES(4,'tk2reup',250);
INSERT INTO "holds" VALUES(4,'wxvwxje',640);
INSERT INTO "holds" VALUES(4,'x5kqjuj',160);
INSERT INTO "holds" VALUES(5,'hasn9xz',800);
INSERT INTO "holds" VALUES(5,'mdkb77m',400);
INSERT INTO "holds" VALUES(5,'tk2reup',500);
INSERT INTO "holds" VALUES(5,'wxvwxje',640);
INSERT INTO "holds" VALUES(5,'x5kqjuj',160);
INSERT INTO "holds" VALUES(7,'tk2reup',10297);
INSERT INTO "holds" VALUES(8,'hasn9xz',160);
INSERT INTO "holds" VALUES(12,'x5kqjuj',160);
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('heartbeat:chat',1800000030.0);
INSERT INTO "meta" VALUES('secret','79844f4cce4d03ff6fe9324f3df02d0960c65cb96429972cf11362a144aaa142');
CREATE TABLE people (key TEXT PRIMARY KEY, prefs TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "people" VALUES('chat:101','{"inbox":"open"}');
INSERT INTO "people" VALUES('chat:102','{"language":"zh-Hant","inbox":"open"}');
INSERT INTO "people" VALUES('chat:104','{"inbox":"open"}');
INSERT INTO "people" VALUES('chat:107','{"inbox":"open"}');
INSERT INTO "people" VALUES('chat:108','{"inbox":"open"}');
CREATE TABLE players (
        id INTEGER PRIMARY KEY, community INTEGER NOT NULL, key TEXT, name TEXT NOT NULL,
        balance INTEGER NOT NULL CHECK (balance >= 0), ranked INTEGER NOT NULL, profile TEXT NOT NULL,
        UNIQUE (key, community)
    );
INSERT INTO "players" VALUES(1,1,'chat:100','Mod',10000,1,'{}');
INSERT INTO "players" VALUES(2,1,'chat:101','Mei',100420,1,'{"allowance":{"daily_at":1800000000.0,"gifts":[[1800000000.0,100]]},"rounds":1,"wins":1,"best":"bull-7"}');
INSERT INTO "players" VALUES(3,1,'chat:103','Zoe',10100,1,'{"barred_until":1800360000.0}');
INSERT INTO "players" VALUES(4,1,'chat:102','Raj',99700,1,'{"rounds":1,"last_bets":[["east",100]]}');
INSERT INTO "players" VALUES(5,1,'chat:104','Ana',100000,1,'{}');
INSERT INTO "players" VALUES(6,1,NULL,'',0,0,'{}');
INSERT INTO "players" VALUES(7,1,'chat:106','Lin',10297,1,'{"rounds":1,"wins":1}');
INSERT INTO "players" VALUES(8,1,'robot:1','',10000,0,'{}');
INSERT INTO "players" VALUES(9,1,'robot:2','',10000,0,'{}');
INSERT INTO "players" VALUES(10,1,'robot:3','',10000,0,'{}');
INSERT INTO "players" VALUES(11,1,'robot:4','',10000,0,'{}');
INSERT INTO "players" VALUES(12,1,'chat:107','Bo',10000,1,'{}');
INSERT INTO "players" VALUES(13,1,'chat:108','Tom',10000,1,'{"fled_until":1800000335.0}');
CREATE TABLE posts (
        round TEXT NOT NULL, viewer INTEGER NOT NULL, community INTEGER NOT NULL, channel TEXT NOT NULL,
        message TEXT NOT NULL, image TEXT NOT NULL, inbox TEXT NOT NULL,
        PRIMARY KEY (round, viewer)
    ) WITHOUT ROWID;
INSERT INTO "posts" VALUES('cv7k9yt',0,1,'2','9','','');
INSERT INTO "posts" VALUES('hasn9xz',0,1,'1','4','','');
INSERT INTO "posts" VALUES('hasn9xz',2,1,'1','6','','');
INSERT INTO "posts" VALUES('hasn9xz',4,1,'1','8','','');
INSERT INTO "posts" VALUES('hasn9xz',5,1,'1','7','','');
INSERT INTO "posts" VALUES('mdkb77m',0,1,'4','15','','');
INSERT INTO "posts" VALUES('mdkb77m',2,1,'4','16','','');
INSERT INTO "posts" VALUES('mdkb77m',4,1,'4','17','','');
INSERT INTO "posts" VALUES('mdkb77m',5,1,'4','18','','');
INSERT INTO "posts" VALUES('mdkb77m',13,1,'4','19','','');
INSERT INTO "posts" VALUES('tk2reup',0,1,'6','5','','');
INSERT INTO "posts" VALUES('wxvwxje',0,1,'5','20','','');
INSERT INTO "posts" VALUES('x5kqjuj',0,1,'3','10','','');
INSERT INTO "posts" VALUES('x5kqjuj',2,1,'3','11','','');
INSERT INTO "posts" VALUES('x5kqjuj',4,1,'3','12','','');
INSERT INTO "posts" VALUES('x5kqjuj',5,1,'3','13','','');
INSERT INTO "posts" VALUES('x5kqjuj',12,1,'3','14','','');
CREATE TABLE requests (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL UNIQUE, at INTEGER NOT NULL);
INSERT INTO "requests" VALUES(1,2332955764310420223,1800000000);
INSERT INTO "requests" VALUES(2,-395898621372696476,1800000000);
INSERT INTO "requests" VALUES(3,-4350971948405666008,1800000000);
INSERT INTO "requests" VALUES(4,-3200721783889750411,1800000000);
INSERT INTO "requests" VALUES(5,-3535830158336333833,1800000000);
INSERT INTO "requests" VALUES(6,7247125830149302676,1800000000);
INSERT INTO "requests" VALUES(7,-9061830518356327313,1800000000);
INSERT INTO "requests" VALUES(8,-2286997366631650281,1800000000);
INSERT INTO "requests" VALUES(9,-6515497983405150243,1800000000);
INSERT INTO "requests" VALUES(10,6812223564179853889,1800000000);
INSERT INTO "requests" VALUES(11,2975087563307545055,1800000000);
INSERT INTO "requests" VALUES(12,-6082193469492473451,1800000000);
INSERT INTO "requests" VALUES(13,-1949863786164151705,1800000000);
INSERT INTO "requests" VALUES(14,-6955464389771646620,1800000000);
INSERT INTO "requests" VALUES(15,-8007856278312180273,1800000000);
INSERT INTO "requests" VALUES(16,-4654996002781340497,1800000000);
INSERT INTO "requests" VALUES(17,-8449066899198598238,1800000000);
INSERT INTO "requests" VALUES(18,-1461878988746672439,1800000000);
INSERT INTO "requests" VALUES(19,3774597005938355355,1800000000);
INSERT INTO "requests" VALUES(20,-6422354142561625428,1800000000);
INSERT INTO "requests" VALUES(21,8906830987926569355,1800000000);
INSERT INTO "requests" VALUES(22,2888314097372539067,1800000000);
INSERT INTO "requests" VALUES(23,-6762049581316329888,1800000035);
INSERT INTO "requests" VALUES(24,-5581390487649117720,1800000035);
INSERT INTO "requests" VALUES(25,4365898962408260485,1800000035);
INSERT INTO "requests" VALUES(26,-6765218224581045925,1800000035);
INSERT INTO "requests" VALUES(27,6862721305242751328,1800000035);
INSERT INTO "requests" VALUES(28,8897230425543409171,1800000035);
INSERT INTO "requests" VALUES(29,5763949143504213047,1800000035);
INSERT INTO "requests" VALUES(30,6791200484025803251,1800000035);
INSERT INTO "requests" VALUES(31,-88403361397289954,1800000035);
INSERT INTO "requests" VALUES(32,1337672585266686726,1800000035);
INSERT INTO "requests" VALUES(33,2998431231118892005,1800000035);
INSERT INTO "requests" VALUES(34,-1609321909673959636,1800000035);
INSERT INTO "requests" VALUES(35,1980773289911982840,1800000035);
INSERT INTO "requests" VALUES(36,4262466745932046549,1800000035);
INSERT INTO "requests" VALUES(37,-5321036717049297605,1800000035);
INSERT INTO "requests" VALUES(38,-4856894260218842067,1800000035);
INSERT INTO "requests" VALUES(39,-1720063743120709138,1800000035);
INSERT INTO "requests" VALUES(40,-491170373978164191,1800000035);
INSERT INTO "requests" VALUES(41,5080628500921837646,1800000035);
INSERT INTO "requests" VALUES(42,5721021795577964496,1800000035);
INSERT INTO "requests" VALUES(43,7272904860209237479,1800000035);
INSERT INTO "requests" VALUES(44,-6470901517404270299,1800000035);
INSERT INTO "requests" VALUES(45,4168817281591009468,1800000035);
INSERT INTO "requests" VALUES(46,6532460132690515600,1800000035);
INSERT INTO "requests" VALUES(47,1894644848336327156,1800000035);
INSERT INTO "requests" VALUES(48,1754287919514465209,1800000035);
INSERT INTO "requests" VALUES(49,6924181053350855097,1800000035);
INSERT INTO "requests" VALUES(50,177692894135442731,1800000035);
INSERT INTO "requests" VALUES(51,-4955930630160226581,1800000035);
INSERT INTO "requests" VALUES(52,2665633542876556940,1800000035);
INSERT INTO "requests" VALUES(53,5431070107851403631,1800000035);
INSERT INTO "requests" VALUES(54,-1448446772661225324,1800000035);
INSERT INTO "requests" VALUES(55,5836178499831340607,1800000035);
INSERT INTO "requests" VALUES(56,-2170778538225171590,1800000035);
INSERT INTO "requests" VALUES(57,-8634940067763864208,1800000035);
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, round TEXT NOT NULL UNIQUE, community INTEGER NOT NULL, channel TEXT NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "rounds" VALUES(1,'vsfahet',1,'1','{"round":"vsfahet","rules":{"mode":"classic","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"outcome":"settled","ending":"played","ended_at":1800000000.0,"seed":"09e7a54d87bdc1f70442027aaf1fa95b7f86589578df43e413167ae8d9dceb37","banker":2,"hands":[{"played":{"cards":["6H","9C","5C","8D","9S"],"kind":"bull-7"},"player":2,"seat":2},{"played":{"cards":["AH","JH","4D","KS","4H"],"kind":"no-bull"},"player":6,"seat":1}],"bets":[{"player":6,"chips":10}],"net":{"6":-20,"2":20},"balances":{"6":9980,"2":100420},"next_round":"hasn9xz","next_commitment":"e6a3ba15b98fec5dab69be1dc427cd24c436f00baa6303b9962e574970baf4db"}');
INSERT INTO "rounds" VALUES(2,'wqg5fmx',1,'6','{"round":"wqg5fmx","rules":{"mode":"hundred","min_bet":10,"max_bet":1000,"bet_seconds":30,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":3,"bull-9":3,"niu-niu":5},"fee_percent":1.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":true,"strict":false,"robots":true,"pictures":"off","language":""},"outcome":"settled","ending":"played","ended_at":1800000030.0,"seed":"c18373f70431728d06501d7a135a54719ef384dd9a6e7785c39faf42028ef10f","banker":7,"die":1,"hands":[{"played":{"cards":["QC","9S","4D","JS","JC"],"kind":"bull-3"},"pile":"east"},{"played":{"cards":["2H","4C","3D","AD","7C"],"kind":"bull-7"},"pile":"south"},{"played":{"cards":["6D","3H","KD","9C","10H"],"kind":"no-bull"},"pile":"west"},{"played":{"cards":["9D","10D","KC","9H","7D"],"kind":"no-bull"},"pile":"north"},{"played":{"cards":["AH","3C","7S","10C","8C"],"kind":"bull-9"},"pile":"banker"}],"bets":[{"player":4,"chips":100,"pile":"east"}],"net":{"4":-300,"7":297},"fee":3,"balances":{"4":99700,"7":10297},"road":[[false,false,false,false]],"next_round":"tk2reup","next_commitment":"7bf386364406813e299611f1a2ef6c01fe45352ac00b0ce3f63ac0fff780ca3c"}');
CREATE TABLE tables (
        community INTEGER NOT NULL, channel TEXT NOT NULL, round TEXT NOT NULL UNIQUE, state TEXT NOT NULL,
        PRIMARY KEY (community, channel)
    );
INSERT INTO "tables" VALUES(1,'1','hasn9xz','{"rules":{"mode":"classic","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"hasn9xz","seed":"9e656acf0641169a0b59f4e629439f25d9d4654fec8d4819fb40d6bab2c8e012"},"opener":2,"active_at":1800000035.0,"phase":"arranging","deadline":1800000045.0,"round":{"banker":2,"limit":1000,"hands":[{"seat":2,"player":2,"cards":["9D","AD","7H","2H","6S"]},{"seat":3,"player":5,"cards":["9C","QD","JC","4S","3C"],"bet":100,"acted":true},{"seat":4,"player":8,"robot":true,"cards":["7D","10C","8C","8H","KS"],"bet":20,"played":{"cards":["7D","10C","8C","8H","KS"],"kind":"no-bull"},"turn":1,"acted":true},{"seat":1,"player":4,"cards":["JS","10H","8S","AS","2D"],"bet":100,"played":{"cards":["JS","10H","8S","AS","2D"],"kind":"bull-1","how":"wrong"},"turn":2,"opened":true,"acted":true}],"cover":8},"last_round":"vsfahet","seats":[{"number":1,"player":4},{"number":2,"player":2},{"number":3,"player":5},{"number":4,"player":8,"robot":true}],"due":[2,2]}');
INSERT INTO "tables" VALUES(1,'6','tk2reup','{"rules":{"mode":"hundred","min_bet":10,"max_bet":1000,"bet_seconds":30,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":3,"bull-9":3,"niu-niu":5},"fee_percent":1.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":true,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"tk2reup","seed":"45e54a009d49a59c7f1e5b7e7af4fbd32a371bde225848556af1703e7a89f3ba"},"opener":2,"active_at":1800000035.0,"phase":"betting","deadline":1800000065.0,"cuts":[[5,"发财"]],"round":{"banker":7,"limit":2059,"bets":{"4":[0,0,50,0],"5":[0,0,70,30]}},"last_round":"wqg5fmx","queue":[7],"term":1,"road":[[false,false,false,false]]}');
INSERT INTO "tables" VALUES(1,'2','cv7k9yt','{"rules":{"mode":"duel","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"cv7k9yt","seed":"4422ae72c3ed5917d11898149ec443fe2219ef5160b805e0d66508828e117bff"},"opener":2,"active_at":1800000035.0,"phase":"betting","deadline":1800000055.0,"round":{"banker":2,"limit":1000,"hands":[{"seat":1,"player":2},{"seat":2,"player":4}],"cover":8},"seats":[{"number":1,"player":2},{"number":2,"player":4}],"due":[1,2]}');
INSERT INTO "tables" VALUES(1,'3','x5kqjuj','{"rules":{"mode":"four","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"x5kqjuj","seed":"721fbef64741a7cc925f6a9aa745178c77126e960ee8a34905cdea716d337517"},"opener":2,"active_at":1800000035.0,"phase":"arranging","deadline":1800000045.0,"round":{"banker":2,"limit":1000,"hands":[{"seat":1,"player":2,"cards":["AC","QD","7S","9D","JS"]},{"seat":2,"player":4,"cards":["9S","KC","10C","10H","2S"],"bet":20,"acted":true},{"seat":3,"player":5,"cards":["4S","9H","10D","QC","JC"],"bet":20,"acted":true},{"seat":4,"player":12,"cards":["5H","6C","2H","9C","2C"],"bet":20,"acted":true}],"cover":8},"seats":[{"number":1,"player":2},{"number":2,"player":4},{"number":3,"player":5},{"number":4,"player":12}],"due":[1,2]}');
INSERT INTO "tables" VALUES(1,'4','mdkb77m','{"rules":{"mode":"supreme","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"straight":5,"flush":5,"full-house":6,"bomb":6,"five-small":8,"straight-flush":10},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"mdkb77m","seed":"77d41aa8330b93427ceffd793d92af11a0bafe167adac0adb854f2c1ab635621"},"opener":2,"active_at":1800000035.0,"phase":"bidding","deadline":1800000050.0,"round":{"hands":[{"seat":1,"player":2,"cards":["4S","6D","8D","10H","7D"]},{"seat":2,"player":4,"cards":["8S","3S","AS","9S","2H"],"bid":3,"acted":true},{"seat":3,"player":5,"cards":["6H","4D","QD","KD","3D"]},{"seat":4,"player":13,"cards":["JS","3C","10S","QC","8C"],"out":true}],"left":[{"player":13,"phase":"bidding"}]},"seats":[{"number":1,"player":2},{"number":2,"player":4},{"number":3,"player":5}]}');
INSERT INTO "tables" VALUES(1,'5','wxvwxje','{"rules":{"mode":"free-for-all","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":2.5,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"wxvwxje","seed":"f1738db4507a4a863df58f462709948525e6c6cf6fd7493c93e977d9846e1737"},"opener":2,"active_at":1800000035.0,"phase":"betting","deadline":1800000055.0,"round":{"limit":1000,"hands":[{"seat":1,"player":2},{"seat":2,"player":4,"bet":40,"acted":true},{"seat":3,"player":5,"bet":40,"acted":true}],"cover":16},"seats":[{"number":1,"player":2},{"number":2,"player":4},{"number":3,"player":5}]}');
CREATE INDEX communities_moved ON communities (former_key) WHERE former_key IS NOT NULL;
CREATE INDEX players_ranked ON players (community, balance DESC, id) WHERE ranked;
CREATE INDEX entries_history ON entries (account, id) WHERE cause = 'round' AND account > 0;
CREATE INDEX rounds_latest ON rounds (community, channel);
CREATE INDEX deeds_latest ON deeds (community);
CREATE INDEX carried_age ON carried (at);
COMMIT;

-- Vic's room and cookie: 46k5jzndnq3ahw Y0eZO-BrXX30ab36bCGsq3_3R2WdHneJRQrx58P1iBs
PRAGMA application_id = 1313428814;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE addresses (
        address TEXT PRIMARY KEY, community INTEGER NOT NULL, channel TEXT NOT NULL, current INTEGER NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "addresses" VALUES('46k5jzndnq3ahw',2,'',1);
CREATE TABLE carried (hash TEXT PRIMARY KEY, at INTEGER NOT NULL, state TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "carried" VALUES('e13ddb870ee3892497e2506f541fc983fa05ee7ad3bc8ce6c1544606b6b97249',1800000000,'{"at":1800000000.0}');
CREATE TABLE checkpoints (
        player INTEGER NOT NULL, hour INTEGER NOT NULL, winnings INTEGER NOT NULL, PRIMARY KEY (player, hour)
    ) WITHOUT ROWID;
INSERT INTO "checkpoints" VALUES(2,500000,0);
INSERT INTO "checkpoints" VALUES(4,500000,0);
INSERT INTO "checkpoints" VALUES(6,500000,0);
INSERT INTO "checkpoints" VALUES(7,500000,0);
CREATE TABLE communities (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, language TEXT NOT NULL,
        former_key TEXT, settings TEXT NOT NULL, disabled TEXT NOT NULL,
        mint INTEGER NOT NULL, house INTEGER NOT NULL
    , removed_at INTEGER, season INTEGER NOT NULL DEFAULT 1, enabled TEXT NOT NULL DEFAULT '[]', parents TEXT NOT NULL DEFAULT '{}', plans TEXT NOT NULL DEFAULT '{}');
INSERT INTO "communities" VALUES(1,'chat:1','The Group','en',NULL,'{"daily_chips": 500, "hundred.pays.bull-9": 3, "free-for-all.fee_percent": 2.5}','["9"]',-440520,3,NULL,1,'[]','{}','{"zone":"Asia/Singapore","schedules":[{"number":1,"channel":"11","when":{"days":[4],"minute":990,"zone":"Asia/Singapore"},"match":{"mode":"duel","rounds":3},"next_at":1800001800.0}]}');
INSERT INTO "communities" VALUES(2,'web:fxmb2jqc4qn2aw','Uma','en',NULL,'{}','[]',-20000,0,NULL,1,'[]','{}','{}');
CREATE TABLE deeds (
        id INTEGER PRIMARY KEY, community INTEGER NOT NULL, at INTEGER NOT NULL, moderator INTEGER,
        command TEXT NOT NULL, target INTEGER, detail TEXT NOT NULL
    , reason TEXT NOT NULL DEFAULT '');
INSERT INTO "deeds" VALUES(1,1,1800000000,1,'set',NULL,'daily_chips 500','');
INSERT INTO "deeds" VALUES(2,1,1800000000,1,'set',NULL,'hundred.pays.bull-9 3','');
INSERT INTO "deeds" VALUES(3,1,1800000000,1,'set',NULL,'free-for-all.fee_percent 2.5','');
INSERT INTO "deeds" VALUES(4,1,1800000000,1,'disable',NULL,'#9','');
INSERT INTO "deeds" VALUES(5,1,1800000000,1,'bar',3,'100h','');
INSERT INTO "deeds" VALUES(6,1,1800000000,1,'grant',2,'+90,000','');
INSERT INTO "deeds" VALUES(7,1,1800000000,1,'grant',4,'+90,000','');
INSERT INTO "deeds" VALUES(8,1,1800000000,1,'grant',5,'+90,000','');
INSERT INTO "deeds" VALUES(9,1,1800000035,1,'schedule',NULL,'#11 4 990 Asia/Singapore duel','');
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
INSERT INTO "entries" VALUES(29,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(30,1,8,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(31,1,-1,'start',NULL,-10000,1800000000);
INSERT INTO "entries" VALUES(32,1,9,'start',NULL,10000,1800000000);
INSERT INTO "entries" VALUES(33,1,4,'round','wqg5fmx',-300,1800000030);
INSERT INTO "entries" VALUES(34,1,7,'round','wqg5fmx',297,1800000030);
INSERT INTO "entries" VALUES(35,1,0,'round','wqg5fmx',3,1800000030);
INSERT INTO "entries" VALUES(36,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(37,1,10,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(38,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(39,1,11,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(40,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(41,1,12,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(42,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(43,1,13,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(44,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(45,1,14,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(46,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(47,1,15,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(48,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(49,1,16,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(50,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(51,1,17,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(52,1,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(53,1,18,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(54,2,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(55,2,19,'start',NULL,10000,1800000035);
INSERT INTO "entries" VALUES(56,2,-1,'start',NULL,-10000,1800000035);
INSERT INTO "entries" VALUES(57,2,20,'start',NULL,10000,1800000035);
CREATE TABLE errands (id TEXT NOT NULL UNIQUE, community INTEGER NOT NULL, state TEXT NOT NULL);
CREATE TABLE holds (
        player INTEGER NOT NULL, round TEXT NOT NULL, chips INTEGER NOT NULL CHECK (chips > 0),
        PRIMARY KEY (player, round)
    ) WITHOUT ROWID;
INSERT INTO "holds" VALUES(2,'6q3kxjq',400);
INSERT INTO "holds" VALUES(2,'hasn9xz',1760);
INSERT INTO "holds" VALUES(2,'hnv9r58',160);
INSERT INTO "holds" VALUES(2,'mdkb77m',420);
INSERT INTO "holds" VALUES(2,'wmykfpz',8000);
INSERT INTO "holds" VALUES(4,'6q3kxjq',600);
INSERT INTO "holds" VALUES(4,'edz32y7',640);
INSERT INTO "holds" VALUES(4,'hasn9xz',800);
INSERT INTO "holds" VALUES(4,'hnv9r58',160);
INSERT INTO "holds" VALUES(4,'mdkb77m',210);
INSERT INTO "holds" VALUES(4,'wxvwxje',480);
INSERT INTO "holds" VALUES(4,'x5kqjuj',250);
INSERT INTO "holds" VALUES(5,'6q3kxjq',400);
INSERT INTO "holds" VALUES(5,'edz32y7',640);
INSERT INTO "holds" VALUES(5,'hasn9xz',800);
INSERT INTO "holds" VALUES(5,'hnv9r58',160);
INSERT INTO "holds" VALUES(5,'mdkb77m',210);
INSERT INTO "holds" VALUES(5,'wxvwxje',480);
INSERT INTO "holds" VALUES(5,'x5kqjuj',500);
INSERT INTO "holds" VALUES(7,'x5kqjuj',10297);
INSERT INTO "holds" VALUES(8,'hnv9r58',480);
INSERT INTO "holds" VALUES(10,'hasn9xz',160);
INSERT INTO "holds" VALUES(19,'2f5a8pc',800);
INSERT INTO "holds" VALUES(20,'2f5a8pc',800);
CREATE TABLE match_rounds (
        player INTEGER NOT NULL, round INTEGER NOT NULL, PRIMARY KEY (player, round)
    ) WITHOUT ROWID;
INSERT INTO "match_rounds" VALUES(2,2);
INSERT INTO "match_rounds" VALUES(4,2);
INSERT INTO "match_rounds" VALUES(5,2);
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('heartbeat:chat',1800000030.0);
INSERT INTO "meta" VALUES('heartbeat:web',1800000030.0);
INSERT INTO "meta" VALUES('secret','b68d71ba14f40c381872ee5cef7c7badb3761be5ddb64fa98b486d3106dbe267');
CREATE TABLE panels (
        player INTEGER NOT NULL, channel TEXT NOT NULL, ephemeral INTEGER NOT NULL,
        community INTEGER NOT NULL, message TEXT NOT NULL, image TEXT NOT NULL, dm_channel TEXT NOT NULL,
        PRIMARY KEY (player, channel, ephemeral)
    ) WITHOUT ROWID;
INSERT INTO "panels" VALUES(2,'1',0,1,'4','','');
INSERT INTO "panels" VALUES(2,'3',0,1,'32','','');
INSERT INTO "panels" VALUES(2,'4',0,1,'38','','');
INSERT INTO "panels" VALUES(2,'7',0,1,'10','','');
INSERT INTO "panels" VALUES(2,'8',0,1,'20','','');
INSERT INTO "panels" VALUES(4,'1',0,1,'26','','');
INSERT INTO "panels" VALUES(4,'3',0,1,'33','','');
INSERT INTO "panels" VALUES(4,'4',0,1,'39','','');
INSERT INTO "panels" VALUES(4,'7',0,1,'11','','');
INSERT INTO "panels" VALUES(4,'8',0,1,'21','','');
INSERT INTO "panels" VALUES(5,'1',0,1,'27','','');
INSERT INTO "panels" VALUES(5,'3',0,1,'34','','');
INSERT INTO "panels" VALUES(5,'4',0,1,'40','','');
INSERT INTO "panels" VALUES(5,'7',0,1,'12','','');
INSERT INTO "panels" VALUES(5,'8',0,1,'22','','');
INSERT INTO "panels" VALUES(8,'3',0,1,'35','','');
CREATE TABLE people (key TEXT PRIMARY KEY, prefs TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "people" VALUES('chat:101','{"inbox":"open"}');
INSERT INTO "people" VALUES('chat:102','{"language":"zh-Hant","inbox":"open"}');
INSERT INTO "people" VALUES('chat:104','{"inbox":"open"}');
INSERT INTO "people" VALUES('chat:107','{"inbox":"open","auto_arrange":true}');
INSERT INTO "people" VALUES('chat:108','{"inbox":"open"}');
INSERT INTO "people" VALUES('web:thvgdve3b3w4sd','{"language":"en"}');
INSERT INTO "people" VALUES('web:xc43hscgwgpat8','{"language":"en"}');
CREATE TABLE players (
        id INTEGER PRIMARY KEY, community INTEGER NOT NULL, key TEXT, name TEXT NOT NULL,
        balance INTEGER NOT NULL CHECK (balance >= 0), ranked INTEGER NOT NULL, profile TEXT NOT NULL, handle TEXT NOT NULL DEFAULT '', listed INTEGER NOT NULL DEFAULT 0, barred_until REAL NOT NULL DEFAULT 0, winnings INTEGER NOT NULL DEFAULT 0, season INTEGER NOT NULL DEFAULT 0, season_winnings INTEGER NOT NULL DEFAULT 0, match_wins INTEGER NOT NULL DEFAULT 0,
        UNIQUE (key, community)
    );
INSERT INTO "players" VALUES(1,1,'chat:100','Mod',10000,1,'{"seen_at":1800000000.0}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(2,1,'chat:101','Mei',100420,1,'{"allowance":{"daily_at":1800000000.0,"gifts":[[1800000000.0,100]]},"rounds":1,"wins":1,"best":"bull-7","last_bets":[[null,5]],"seen_at":1800000000.0,"standing":{"winnings":20,"season":1,"season_winnings":20,"biggest_win":20,"streak":1,"longest_streak":1}}','',1,0.0,20,1,20,0);
INSERT INTO "players" VALUES(3,1,'chat:103','Zoe',10100,1,'{"barred_until":1800360000.0,"seen_at":1800000000.0,"gift_notice":[2,1800000000.0]}','',0,1800360000.0,0,0,0,0);
INSERT INTO "players" VALUES(4,1,'chat:102','Raj',99700,1,'{"rounds":1,"last_bets":[["east",100]],"seen_at":1800000000.0,"standing":{"winnings":-300,"season":1,"season_winnings":-300}}','',1,0.0,-300,1,-300,0);
INSERT INTO "players" VALUES(5,1,'chat:104','Ana',100000,1,'{"seen_at":1800000000.0}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(6,1,NULL,'',0,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(7,1,'chat:106','Lin',10297,1,'{"rounds":1,"wins":1,"seen_at":1800000000.0,"standing":{"winnings":297,"season":1,"season_winnings":297,"biggest_win":297,"streak":1,"longest_streak":1}}','',1,0.0,297,1,297,0);
INSERT INTO "players" VALUES(8,1,'chat:107','Bo',10000,1,'{"seen_at":1800000000.0}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(9,1,'chat:108','Tom',10000,1,'{"fled_until":1800000335.0,"seen_at":1800000000.0,"wants_call":true,"called_at":1800000035.0}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(10,1,'robot:1','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(11,1,'robot:2','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(12,1,'robot:3','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(13,1,'robot:4','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(14,1,'robot:5','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(15,1,'robot:6','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(16,1,'robot:7','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(17,1,'robot:8','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(18,1,'robot:9','',10000,0,'{}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(19,2,'web:xc43hscgwgpat8','Uma',10000,1,'{"seen_at":1800000035.0}','',0,0.0,0,0,0,0);
INSERT INTO "players" VALUES(20,2,'web:thvgdve3b3w4sd','Vic',10000,1,'{"seen_at":1800000035.0}','',0,0.0,0,0,0,0);
CREATE TABLE posts (
        round TEXT NOT NULL, viewer INTEGER NOT NULL, community INTEGER NOT NULL, channel TEXT NOT NULL,
        message TEXT NOT NULL, image TEXT NOT NULL, inbox TEXT NOT NULL,
        PRIMARY KEY (round, viewer)
    ) WITHOUT ROWID;
INSERT INTO "posts" VALUES('6q3kxjq',0,1,'4','37','','');
INSERT INTO "posts" VALUES('cv7k9yt',0,1,'7','15','','');
INSERT INTO "posts" VALUES('edz32y7',0,1,'5','43','','');
INSERT INTO "posts" VALUES('hasn9xz',0,1,'1','25','','');
INSERT INTO "posts" VALUES('hnv9r58',0,1,'3','31','','');
INSERT INTO "posts" VALUES('mdkb77m',0,1,'8','19','','');
INSERT INTO "posts" VALUES('wmykfpz',0,1,'2','29','','');
INSERT INTO "posts" VALUES('wxvwxje',0,1,'10','24','','');
INSERT INTO "posts" VALUES('x5kqjuj',0,1,'6','16','','');
CREATE TABLE requests (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL UNIQUE, at INTEGER NOT NULL);
INSERT INTO "requests" VALUES(1,2332955764310420223,1800000000);
INSERT INTO "requests" VALUES(2,-395898621372696476,1800000000);
INSERT INTO "requests" VALUES(3,-4350971948405666008,1800000000);
INSERT INTO "requests" VALUES(4,-3200721783889750411,1800000000);
INSERT INTO "requests" VALUES(5,-3535830158336333833,1800000000);
INSERT INTO "requests" VALUES(6,-3148407013202163090,1800000000);
INSERT INTO "requests" VALUES(7,-9061830518356327313,1800000000);
INSERT INTO "requests" VALUES(8,-2286997366631650281,1800000000);
INSERT INTO "requests" VALUES(9,-744045711258685483,1800000000);
INSERT INTO "requests" VALUES(10,-111172034239256050,1800000000);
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
INSERT INTO "requests" VALUES(23,-6762049581316329888,1800000000);
INSERT INTO "requests" VALUES(24,-5581390487649117720,1800000000);
INSERT INTO "requests" VALUES(25,4365898962408260485,1800000000);
INSERT INTO "requests" VALUES(26,-6765218224581045925,1800000000);
INSERT INTO "requests" VALUES(27,6862721305242751328,1800000000);
INSERT INTO "requests" VALUES(28,8897230425543409171,1800000000);
INSERT INTO "requests" VALUES(29,5763949143504213047,1800000000);
INSERT INTO "requests" VALUES(30,6791200484025803251,1800000000);
INSERT INTO "requests" VALUES(31,-88403361397289954,1800000000);
INSERT INTO "requests" VALUES(32,1337672585266686726,1800000000);
INSERT INTO "requests" VALUES(33,2998431231118892005,1800000000);
INSERT INTO "requests" VALUES(34,-1609321909673959636,1800000000);
INSERT INTO "requests" VALUES(35,1980773289911982840,1800000000);
INSERT INTO "requests" VALUES(36,4262466745932046549,1800000000);
INSERT INTO "requests" VALUES(37,-5321036717049297605,1800000010);
INSERT INTO "requests" VALUES(38,-4856894260218842067,1800000010);
INSERT INTO "requests" VALUES(39,-1720063743120709138,1800000010);
INSERT INTO "requests" VALUES(40,-491170373978164191,1800000010);
INSERT INTO "requests" VALUES(41,5080628500921837646,1800000010);
INSERT INTO "requests" VALUES(42,5721021795577964496,1800000010);
INSERT INTO "requests" VALUES(43,7272904860209237479,1800000025);
INSERT INTO "requests" VALUES(44,-6470901517404270299,1800000025);
INSERT INTO "requests" VALUES(45,4168817281591009468,1800000025);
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
INSERT INTO "requests" VALUES(58,6929885903531819948,1800000035);
INSERT INTO "requests" VALUES(59,-7673439088828075306,1800000035);
INSERT INTO "requests" VALUES(60,4611095737449486452,1800000035);
INSERT INTO "requests" VALUES(61,7606463482553135438,1800000035);
INSERT INTO "requests" VALUES(62,6833310046303097512,1800000035);
INSERT INTO "requests" VALUES(63,2995792306650054127,1800000035);
INSERT INTO "requests" VALUES(64,-4909064796146121316,1800000035);
INSERT INTO "requests" VALUES(65,1272455399868160162,1800000035);
INSERT INTO "requests" VALUES(66,2973575761705692958,1800000035);
INSERT INTO "requests" VALUES(67,5890228171345453974,1800000035);
INSERT INTO "requests" VALUES(68,8699149776548076135,1800000035);
INSERT INTO "requests" VALUES(69,6664473777407888620,1800000035);
INSERT INTO "requests" VALUES(70,5147099923410678615,1800000035);
INSERT INTO "requests" VALUES(71,5632678716052693423,1800000035);
INSERT INTO "requests" VALUES(72,-6425244015713216570,1800000035);
INSERT INTO "requests" VALUES(73,1043341557407999654,1800000035);
INSERT INTO "requests" VALUES(74,-5747959510868201393,1800000035);
INSERT INTO "requests" VALUES(75,1093586346603737941,1800000035);
INSERT INTO "requests" VALUES(76,8126484387236298582,1800000035);
INSERT INTO "requests" VALUES(77,5025062475440176765,1800000035);
INSERT INTO "requests" VALUES(78,-5258811419751314708,1800000035);
INSERT INTO "requests" VALUES(79,7802552349582915793,1800000035);
INSERT INTO "requests" VALUES(80,-6200670337437569399,1800000035);
INSERT INTO "requests" VALUES(81,867082074187122634,1800000035);
INSERT INTO "requests" VALUES(82,4145381103117626064,1800000035);
INSERT INTO "requests" VALUES(83,-5780871804883686280,1800000035);
INSERT INTO "requests" VALUES(84,8443263434341196857,1800000035);
INSERT INTO "requests" VALUES(85,-8022219939438346073,1800000035);
INSERT INTO "requests" VALUES(86,7139103504924061159,1800000035);
INSERT INTO "requests" VALUES(87,8075612001722580535,1800000035);
INSERT INTO "requests" VALUES(88,5137879981191218899,1800000035);
INSERT INTO "requests" VALUES(89,188266574197880882,1800000035);
INSERT INTO "requests" VALUES(90,2578594077118155310,1800000035);
INSERT INTO "requests" VALUES(91,-817327481499301159,1800000035);
INSERT INTO "requests" VALUES(92,6053896610571920240,1800000035);
INSERT INTO "requests" VALUES(93,3717575189459198877,1800000035);
INSERT INTO "requests" VALUES(94,5208319949521176923,1800000035);
INSERT INTO "requests" VALUES(95,6776583752021411856,1800000035);
INSERT INTO "requests" VALUES(96,-6275176356982515957,1800000035);
INSERT INTO "requests" VALUES(97,-4349660835696531284,1800000035);
INSERT INTO "requests" VALUES(98,6558551777055389164,1800000035);
INSERT INTO "requests" VALUES(99,4681811336310842030,1800000035);
INSERT INTO "requests" VALUES(100,1837586746095703662,1800000035);
INSERT INTO "requests" VALUES(101,-7622606568640642317,1800000035);
INSERT INTO "requests" VALUES(102,3527733024592133241,1800000035);
INSERT INTO "requests" VALUES(103,4801398294318056837,1800000035);
CREATE TABLE rooms (community INTEGER PRIMARY KEY, moderator INTEGER NOT NULL, used_at INTEGER NOT NULL);
INSERT INTO "rooms" VALUES(2,19,1800000035);
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, round TEXT NOT NULL UNIQUE, community INTEGER NOT NULL, channel TEXT NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "rounds" VALUES(1,'vsfahet',1,'1','{"round":"vsfahet","rules":{"mode":"classic","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"outcome":"settled","ending":"played","ended_at":1800000000.0,"seed":"09e7a54d87bdc1f70442027aaf1fa95b7f86589578df43e413167ae8d9dceb37","banker":2,"hands":[{"played":{"cards":["6H","9C","5C","8D","9S"],"kind":"bull-7"},"player":2,"seat":2},{"played":{"cards":["AH","JH","4D","KS","4H"],"kind":"no-bull"},"player":6,"seat":1}],"bets":[{"player":6,"chips":10}],"net":{"6":-20,"2":20},"number":1,"balances":{"6":9980,"2":100420},"running_nets":{"6":-20,"2":20},"next_banker":2,"plays_on":true,"next_round":"hasn9xz","next_commitment":"e6a3ba15b98fec5dab69be1dc427cd24c436f00baa6303b9962e574970baf4db","tally_id":"tvsfahet"}');
INSERT INTO "rounds" VALUES(2,'tk2reup',1,'7','{"round":"tk2reup","rules":{"mode":"classic","min_bet":1,"max_bet":5,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"outcome":"settled","ending":"played","ended_at":1800000025.0,"seed":"45e54a009d49a59c7f1e5b7e7af4fbd32a371bde225848556af1703e7a89f3ba","banker":5,"hands":[{"played":{"cards":["JC","8S","3S","6D","7S"],"kind":"bull-4"},"player":5,"seat":3},{"played":{"cards":["2S","7D","JD","8C","KH"],"kind":"bull-7"},"player":2,"seat":1},{"played":{"cards":["2C","QS","JS","8H","KS"],"kind":"niu-niu"},"player":4,"seat":2}],"bets":[{"player":2,"chips":5},{"player":4,"chips":5}],"net":{"2":10,"5":-25,"4":15},"match":{"id":"mtk2reup","round":1,"rounds":3},"number":1,"running_nets":{"2":10,"5":-25,"4":15},"next_banker":4,"bank_change":"won","plays_on":true,"next_round":"cv7k9yt","next_commitment":"05ef3c18eebef38719da69ed06fa3885d24ba5f1bc09bd589a028bcdb1662ab9","tally_id":"mtk2reup"}');
INSERT INTO "rounds" VALUES(3,'wqg5fmx',1,'6','{"round":"wqg5fmx","rules":{"mode":"hundred","min_bet":10,"max_bet":1000,"bet_seconds":30,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":3,"bull-9":3,"niu-niu":5},"fee_percent":1.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":true,"strict":false,"robots":true,"pictures":"off","language":""},"outcome":"settled","ending":"played","ended_at":1800000030.0,"seed":"c18373f70431728d06501d7a135a54719ef384dd9a6e7785c39faf42028ef10f","banker":7,"die":1,"hands":[{"played":{"cards":["QC","9S","4D","JS","JC"],"kind":"bull-3"},"pile":"east"},{"played":{"cards":["2H","4C","3D","AD","7C"],"kind":"bull-7"},"pile":"south"},{"played":{"cards":["6D","3H","KD","9C","10H"],"kind":"no-bull"},"pile":"west"},{"played":{"cards":["9D","10D","KC","9H","7D"],"kind":"no-bull"},"pile":"north"},{"played":{"cards":["AH","3C","7S","10C","8C"],"kind":"bull-9"},"pile":"banker"}],"bets":[{"player":4,"chips":100,"pile":"east"}],"net":{"4":-300,"7":297},"fee":3,"number":1,"balances":{"4":99700,"7":10297},"running_nets":{"4":-300,"7":297},"road":[[false,false,false,false]],"plays_on":true,"next_round":"x5kqjuj","next_commitment":"9394334965c9851517a41fe353d2e2f08b815b841ab576589c091db8330d9e48","tally_id":"twqg5fmx"}');
CREATE TABLE seasons (
        community INTEGER NOT NULL, number INTEGER NOT NULL, ended_at INTEGER NOT NULL, podium TEXT NOT NULL,
        PRIMARY KEY (community, number)
    ) WITHOUT ROWID;
CREATE TABLE sessions (
        hash TEXT NOT NULL, community INTEGER NOT NULL, channel TEXT NOT NULL, player INTEGER NOT NULL,
        browser TEXT NOT NULL, used_at INTEGER NOT NULL, PRIMARY KEY (hash, community, channel)
    ) WITHOUT ROWID;
INSERT INTO "sessions" VALUES('57d23f593dde8d0ad25d709d3bec9bb010e225e49bc72a3744acf7768f064cdc',2,'',19,'593dc808bc0e2224',1800000035);
INSERT INTO "sessions" VALUES('6b4ce56f8710337edb700b8d76bb10db1c73fd7332a4900b3d88b30558428871',2,'',20,'ff98047e316b2cf0',1800000035);
CREATE TABLE tables (
        community INTEGER NOT NULL, channel TEXT NOT NULL, round TEXT NOT NULL UNIQUE, state TEXT NOT NULL,
        PRIMARY KEY (community, channel)
    );
INSERT INTO "tables" VALUES(1,'1','hasn9xz','{"seats":{"rules":{"mode":"classic","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"hasn9xz","seed":"9e656acf0641169a0b59f4e629439f25d9d4654fec8d4819fb40d6bab2c8e012"},"opener":null,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":4,"arrival":3},{"number":2,"player":2,"arrival":2,"rounds":1},{"number":3,"player":5,"arrival":4},{"number":4,"player":10,"robot":true,"arrival":5}],"due":[2,2],"round":{"banker":2,"limit":1000,"hands":[{"seat":2,"player":2,"cards":["9D","AD","7H","2H","6S"]},{"seat":3,"player":5,"cards":["9C","QD","JC","4S","3C"],"bet":100,"acted":true},{"seat":4,"player":10,"robot":true,"cards":["7D","10C","8C","8H","KS"],"bet":20,"played":{"cards":["7D","10C","8C","8H","KS"],"kind":"no-bull"},"turn":1,"acted":true},{"seat":1,"player":4,"cards":["JS","10H","8S","AS","2D"],"bet":100,"played":{"cards":["JS","10H","8S","AS","2D"],"kind":"bull-1","how":"wrong"},"turn":2,"opened":true,"acted":true}],"cover":8},"free_chips":{"2":100000,"4":98760,"5":98810,"10":10000}},"phase":"arranging","deadline":1800000045.0,"last_round":"vsfahet","tally":{"rounds":1,"scores":{"6":{"net":-20,"rounds":1,"best":"no-bull"},"2":{"net":20,"rounds":1,"wins":1,"best":"bull-7","banked":1}},"modes":["classic"]},"tally_id":"tvsfahet","last_players":[6,2],"opener_active_at":1800000000.0,"spare_robot_chips":10500}}');
INSERT INTO "tables" VALUES(1,'6','x5kqjuj','{"piles":{"rules":{"mode":"hundred","min_bet":10,"max_bet":1000,"bet_seconds":30,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":3,"bull-9":3,"niu-niu":5},"fee_percent":1.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":true,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"x5kqjuj","seed":"721fbef64741a7cc925f6a9aa745178c77126e960ee8a34905cdea716d337517"},"opener":2,"active_at":1800000035.0,"play":{"queue":[7],"term":1,"road":[[false,false,false,false]],"free_chips":{"7":10297},"regulars":[4,5],"expected":[4],"banker":7,"limit":2059,"bets":{"4":[0,0,50,0],"5":[0,0,70,30]},"wagered":150},"phase":"betting","deadline":1800000065.0,"cuts":[[5,"发财"]],"last_round":"wqg5fmx","tally":{"rounds":1,"scores":{"4":{"net":-300,"rounds":1},"7":{"net":297,"rounds":1,"wins":1,"banked":1,"sweeps":1}},"modes":["hundred"],"fees":3},"tally_id":"twqg5fmx","last_players":[4,7],"missed":{"2":1},"opener_active_at":1800000000.0}}');
INSERT INTO "tables" VALUES(1,'7','cv7k9yt','{"seats":{"rules":{"mode":"classic","min_bet":1,"max_bet":5,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"cv7k9yt","seed":"4422ae72c3ed5917d11898149ec443fe2219ef5160b805e0d66508828e117bff"},"opener":2,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":2,"arrival":1,"rounds":1},{"number":2,"player":4,"arrival":2,"rounds":1},{"number":3,"player":5,"arrival":3,"rounds":1}],"due":[2,4],"round":{"banker":4,"limit":5,"hands":[{"seat":1,"player":2,"bet":15,"acted":true,"pushed":true},{"seat":2,"player":4},{"seat":3,"player":5}],"cover":8,"backings":[{"player":8,"chips":2,"backs":5}]},"free_chips":{"2":1000000000000000,"4":1000000000000000,"5":1000000000000000,"7":1000000000000000,"8":1000000000000000}},"phase":"betting","deadline":1800000050.0,"last_round":"tk2reup","seat_count":3,"line":[8,7],"match":{"id":"mtk2reup","rounds":3,"rules":{"mode":"classic","min_bet":1,"max_bet":5,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"tally":{"rounds":1,"scores":{"2":{"net":10,"rounds":1,"wins":1,"best":"bull-7"},"5":{"net":-25,"rounds":1,"best":"bull-4","banked":1},"4":{"net":15,"rounds":1,"wins":1,"best":"niu-niu"}},"modes":["classic"]},"begun":true,"pushes":{"2":{"round":"tk2reup","won":10},"4":{"round":"tk2reup","won":15}},"attended":{"2":1,"4":1,"5":1,"7":1,"8":1},"at_last_deal":[2,4,5,7,8],"moved":[2,4,5]},"tally_id":"ttk2reup","last_players":[2,5,4],"missed":{"7":1},"opener_active_at":1800000035.0}}');
INSERT INTO "tables" VALUES(1,'8','mdkb77m','{"seats":{"rules":{"mode":"ngau","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":1,"bull-8":1,"bull-9":1,"niu-niu":2,"pair":3,"tonku":5,"gold":7},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"mdkb77m","seed":"77d41aa8330b93427ceffd793d92af11a0bafe167adac0adb854f2c1ab635621"},"opener":2,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":2,"arrival":1},{"number":2,"player":4,"arrival":2},{"number":3,"player":5,"arrival":3}],"round":{"banker":2,"limit":1000,"hands":[{"seat":1,"player":2,"cards":["4S","JS","4D","AS","10H"]},{"seat":2,"player":4,"cards":["8S","6D","3C","QD","9S"],"bet":30,"acted":true},{"seat":3,"player":5,"cards":["6H","3S","8D","10S","KD"],"bet":30,"acted":true}],"cover":7},"free_chips":{"2":100420,"4":99700,"5":100000}},"phase":"arranging","deadline":1800000045.0,"tally_id":"tmdkb77m","opener_active_at":1800000035.0,"spare_robot_chips":10500}}');
INSERT INTO "tables" VALUES(1,'10','wxvwxje','{"seats":{"rules":{"mode":"winner-takes-all","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"wxvwxje","seed":"f1738db4507a4a863df58f462709948525e6c6cf6fd7493c93e977d9846e1737"},"opener":2,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":2,"arrival":1},{"number":2,"player":4,"arrival":2},{"number":3,"player":5,"arrival":3}],"round":{"limit":1000,"hands":[{"seat":1,"player":2},{"seat":2,"player":4,"bet":60,"acted":true},{"seat":3,"player":5,"bet":60,"acted":true}],"cover":8},"free_chips":{"2":100000,"4":99490,"5":99790}},"phase":"betting","deadline":1800000055.0,"tally_id":"twxvwxje","opener_active_at":1800000035.0,"spare_robot_chips":10500}}');
INSERT INTO "tables" VALUES(1,'2','wmykfpz','{"seats":{"rules":{"mode":"duel","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"wmykfpz","seed":"d0a8bcea0d8682fb5a5a17cb9a707c5b70651615f5f30653865adf9c9f8f871d"},"opener":2,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":2,"arrival":1},{"number":2,"player":4,"arrival":2}],"round":{"banker":2,"limit":1000,"hands":[{"seat":1,"player":2},{"seat":2,"player":4}],"cover":8},"free_chips":{"2":98240,"4":97960}},"phase":"betting","deadline":1800000055.0,"tally_id":"twmykfpz","unattended":1,"opener_active_at":1800000035.0,"spare_robot_chips":10500}}');
INSERT INTO "tables" VALUES(1,'3','hnv9r58','{"seats":{"rules":{"mode":"four","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"hnv9r58","seed":"38ca69cb80b1a42bdd16215518ee166d43aedfd045d8eb0f0d6ac11963747ac8"},"opener":2,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":2,"arrival":1},{"number":2,"player":4,"arrival":2},{"number":3,"player":5,"arrival":3},{"number":4,"player":8,"arrival":4}],"round":{"banker":8,"limit":416,"hands":[{"seat":4,"player":8,"cards":["10D","QC","AH","10C","6C"],"played":{"cards":["10D","QC","AH","10C","6C"],"kind":"bull-7"},"turn":1},{"seat":1,"player":2,"cards":["3S","KC","7H","2S","4S"],"bet":20,"acted":true},{"seat":2,"player":4,"cards":["7S","3D","6S","8H","JD"],"bet":20,"acted":true},{"seat":3,"player":5,"cards":["9S","KH","QS","JH","10H"],"bet":20,"acted":true}],"cover":8},"free_chips":{"2":90240,"4":97960,"5":98010,"8":10000}},"phase":"arranging","deadline":1800000045.0,"tally_id":"thnv9r58","opener_active_at":1800000035.0,"spare_robot_chips":10500}}');
INSERT INTO "tables" VALUES(1,'4','6q3kxjq','{"seats":{"rules":{"mode":"supreme","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"straight":5,"flush":5,"full-house":6,"bomb":6,"five-small":8,"straight-flush":10},"fee_percent":0.0,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"6q3kxjq","seed":"e899d506328bdb1fb05a8fa225e3423080fe389b5f8680d41fa77193d65ca41e"},"opener":2,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":2,"arrival":1},{"number":2,"player":4,"arrival":2},{"number":3,"player":5,"arrival":3}],"round":{"hands":[{"seat":1,"player":2,"cards":["8D","3S","7C","KS","8H"]},{"seat":2,"player":4,"cards":["9D","10C","QD","5D","10D"],"bid":3,"acted":true},{"seat":3,"player":5,"cards":["2D","9S","8S","4C","10H"]},{"seat":4,"player":9,"cards":["5S","6H","6S","2S","3H"],"out":true}],"left":[{"player":9,"phase":"bidding"}]},"free_chips":{"2":90080,"4":97800,"5":97850,"9":10000}},"phase":"bidding","deadline":1800000050.0,"tally_id":"t6q3kxjq","opener_active_at":1800000035.0,"spare_robot_chips":10500}}');
INSERT INTO "tables" VALUES(1,'5','edz32y7','{"seats":{"rules":{"mode":"free-for-all","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":2.5,"starting_chips":10000,"daily_chips":500,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"edz32y7","seed":"fa97b71f890eaf7a9a57e83551d826ba9bbafdcc6642a30ff835ddefb4b2e9ad"},"opener":2,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":2,"arrival":1},{"number":2,"player":4,"arrival":2},{"number":3,"player":5,"arrival":3}],"round":{"limit":1000,"hands":[{"seat":1,"player":2},{"seat":2,"player":4,"bet":40,"acted":true},{"seat":3,"player":5,"bet":40,"acted":true}],"cover":16},"free_chips":{"2":89280,"4":97000,"5":97050}},"phase":"betting","deadline":1800000055.0,"tally_id":"tedz32y7","opener_active_at":1800000035.0,"spare_robot_chips":10500}}');
INSERT INTO "tables" VALUES(2,'','2f5a8pc','{"seats":{"rules":{"mode":"classic","min_bet":10,"max_bet":1000,"bet_seconds":20,"arrange_seconds":10,"grace_seconds":10,"bid_seconds":15,"pause_seconds":5,"idle_minutes":10,"flee_minutes":5,"pays":{"no-bull":1,"bull-1":1,"bull-2":1,"bull-3":1,"bull-4":1,"bull-5":1,"bull-6":1,"bull-7":2,"bull-8":2,"bull-9":2,"niu-niu":3,"silver":4,"gold":5,"bomb":6,"five-small":8},"fee_percent":0.0,"starting_chips":10000,"daily_chips":1000,"give_limit":5000,"bank_minimum":5000,"bank_rounds":10,"house_bank":1000000,"banker":"succession","jokers":false,"strict":false,"robots":true,"pictures":"off","language":""},"draw":{"round":"2f5a8pc","seed":"0000000000000000000000000000000000000000000000000000000000000004"},"opener":19,"active_at":1800000035.0,"play":{"seats":[{"number":1,"player":19,"arrival":1},{"number":2,"player":20,"arrival":2}],"round":{"banker":19,"limit":1000,"hands":[{"seat":1,"player":19,"cards":["AC","6H","2S","10C","7H"]},{"seat":2,"player":20,"cards":["10D","10H","QS","8D","5D"],"bet":100,"acted":true}],"cover":8},"free_chips":{"19":10000,"20":10000}},"phase":"arranging","deadline":1800000095.0,"ticking":false,"tally_id":"t2f5a8pc","opener_active_at":1800000035.0,"spare_robot_chips":11000}}');
CREATE TABLE tallies (
        id INTEGER PRIMARY KEY, tally TEXT NOT NULL UNIQUE, community INTEGER NOT NULL, channel TEXT NOT NULL,
        state TEXT NOT NULL
    );
CREATE TABLE tickets (
        hash TEXT PRIMARY KEY, community INTEGER NOT NULL, channel TEXT NOT NULL, player INTEGER NOT NULL,
        expires_at REAL NOT NULL, takes_over INTEGER NOT NULL
    ) WITHOUT ROWID;
CREATE INDEX communities_moved ON communities (former_key) WHERE former_key IS NOT NULL;
CREATE INDEX entries_history ON entries (account, id) WHERE cause = 'round' AND account > 0;
CREATE INDEX rounds_latest ON rounds (community, channel);
CREATE INDEX deeds_latest ON deeds (community);
CREATE INDEX carried_age ON carried (at);
CREATE INDEX players_named ON players (community, name COLLATE NOCASE);
CREATE INDEX players_handle ON players (community, handle) WHERE handle != '';
CREATE INDEX board_chips ON players (community, balance DESC, id, barred_until) WHERE listed;
CREATE INDEX board_season ON players (community, season, season_winnings DESC, id, barred_until)
        WHERE listed;
CREATE INDEX board_matches ON players (community, match_wins DESC, id, barred_until)
        WHERE listed AND match_wins > 0;
CREATE INDEX tallies_latest ON tallies (community, channel);
CREATE INDEX addresses_current ON addresses (community, channel) WHERE current;
CREATE INDEX sessions_player ON sessions (community, player);
CREATE INDEX sessions_age ON sessions (used_at);
CREATE INDEX entries_transfers ON entries (account, id)
        WHERE cause IN ('gift', 'fine', 'grant', 'season') AND account > 0;
COMMIT;

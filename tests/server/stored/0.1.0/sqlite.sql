BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2026-12-25 15:53:26',1,X'94C4704C7C98D3F87D95903C32AC781834AC5A2F37AC2A42A1EE5E6E9B09727252D1094F3316FACD278D23946535C01C',16467303);
CREATE TABLE entries (
    table_id TEXT NOT NULL,
    event BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, event)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('A7WG7YBpHoT0D2sq',1,'{"at":{"wall":1798214006877,"up":1798214006877},"fact":{"made":{"game":"chinese-checkers","options":"max-rounds=3","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["907b0f30268f7699c6dfe79bfa5a2ddb"],"browsers":["8fa41fe19a006b12f47143a6d13ec294"],"invites":[]},{"player":"human","name":null,"tokens":["e938f714d40d3c5bf30fafaef9ebeff4"],"browsers":["8fa41fe19a006b12f47143a6d13ec294"],"invites":[]}],"terms":{"host_token":"84a3a90c65fa1ba728956a50a853f1ca","host_browser":"8fa41fe19a006b12f47143a6d13ec294","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO "entries" VALUES('A7WG7YBpHoT0D2sq',2,'{"at":{"wall":1798214006900,"up":1798214006900},"fact":{"acted":{"text":"d2-e7"}}}');
INSERT INTO "entries" VALUES('A7WG7YBpHoT0D2sq',3,'{"at":{"wall":1798214006919,"up":1798214006919},"fact":{"acted":{"text":"n3-m8"}}}');
INSERT INTO "entries" VALUES('A7WG7YBpHoT0D2sq',4,'{"at":{"wall":1798214006944,"up":1798214006944},"fact":{"acted":{"text":"c1-e5"}}}');
INSERT INTO "entries" VALUES('A7WG7YBpHoT0D2sq',5,'{"at":{"wall":1798214006962,"up":1798214006962},"fact":{"acted":{"text":"o3-m7"}}}');
INSERT INTO "entries" VALUES('A7WG7YBpHoT0D2sq',6,'{"at":{"wall":1798214006983,"up":1798214006983},"fact":{"acted":{"text":"d4-d2"}}}');
INSERT INTO "entries" VALUES('A7WG7YBpHoT0D2sq',7,'{"at":{"wall":1798214007006,"up":1798214007006},"fact":{"acted":{"text":"m8-m9"}}}');
INSERT INTO "entries" VALUES('E5vuE10JL2q4LQZN',1,'{"at":{"wall":1798214006816,"up":1798214006816},"fact":{"made":{"game":"kings-duel","options":"players=3","position":null,"deal":"A6JX5T866955K5JQ","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["69be86147f5815d04a5d534695a6be97"],"browsers":["8c03dd5f4d68b9278f041921ca1190d2"],"invites":[]},{"player":"human","name":null,"tokens":["195826ac8400ed5526d89d3efd07f481"],"browsers":["8c03dd5f4d68b9278f041921ca1190d2"],"invites":[]},{"player":"human","name":null,"tokens":["6461e68f0b1efb7ab4287d327bcc0853"],"browsers":["8c03dd5f4d68b9278f041921ca1190d2"],"invites":[]}],"terms":{"host_token":"9c51c15dc0a7d4260790ebf29b5276bd","host_browser":"8c03dd5f4d68b9278f041921ca1190d2","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO "entries" VALUES('E5vuE10JL2q4LQZN',2,'{"at":{"wall":1798214006821,"up":1798214006821},"fact":{"taken-over":{"seat":2,"bot":"level:5","cause":"resignation"}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',1,'{"at":{"wall":1798214006590,"up":1798214006590},"fact":{"made":{"game":"chinese-checkers","options":"players=3","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["1ba6c258beda633f1657083459ce833a"],"browsers":["1b7cb040419234568d6c76597bffad04"],"invites":[]},{"player":"open","name":null,"tokens":[],"browsers":[],"invites":["bc2a89c0dfe27d5e94a9e7e9c025c60b"]},{"player":"open","name":null,"tokens":[],"browsers":[],"invites":["563b0e7467ebbe15e38252254f4fbf63"]}],"terms":{"host_token":"24a742edfc90ab692c4b0255abc65b6d","host_browser":"1b7cb040419234568d6c76597bffad04","clock":null,"public":false,"hints":true,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',2,'{"at":{"wall":1798214006609,"up":1798214006609},"fact":{"bot-seated":{"seat":2,"bot":"level:2"}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',3,'{"at":{"wall":1798214006621,"up":1798214006621},"fact":{"invited":{"seat":1,"invite":"be749f89b1ee8dd84302ef11bb90b7f0","reissue":false}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',4,'{"at":{"wall":1798214006635,"up":1798214006635},"fact":{"joined":{"seat":1,"name":"Bo","token":"23489e5607714201356f82692633e0f9","browser":"862fed40a7c1cbadeba854dab8f589f3"}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',5,'{"at":{"wall":1798214006645,"up":1798214006645},"fact":{"linked":{"seat":0,"token":"91cd6c99c13803c6d4f38c916601e75b"}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',6,'{"at":{"wall":1798214006657,"up":1798214006657},"fact":{"moved":{"seat":0,"browser":"8e6ea8bad57dea03bf6f39d30f99e6bc"}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',7,'{"at":{"wall":1798214006665,"up":1798214006665},"fact":{"renamed":{"seat":0,"name":"Ada \"A\" O''Neil"}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',8,'{"at":{"wall":1798214006674,"up":1798214006674},"fact":{"acted":{"text":"d1-e5"}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',9,'{"at":{"wall":1798214006682,"up":1798214006682},"fact":{"offered":{"kind":"takeback","by":0,"waiting":[1]}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',10,'{"at":{"wall":1798214006689,"up":1798214006689},"fact":{"took-back":{"seat":0,"length":0}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',11,'{"at":{"wall":1798214006699,"up":1798214006699},"fact":{"acted":{"text":"d2-e6"}}}');
INSERT INTO "entries" VALUES('OANnb7NK7wpvRbva',12,'{"at":{"wall":1798214006713,"up":1798214006713},"fact":{"said":{"seat":1,"text":"Good luck <3; DROP TABLE \\ 🎲"}}}');
INSERT INTO "entries" VALUES('PSWRyBNNt8iQMYoc',1,'{"at":{"wall":1798214006867,"up":1798214006867},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["93524c361afee0c68c4334fff724dcc9"],"browsers":["5ca962e4e90c061fea1501418c4012c6"],"invites":[]},{"player":"human","name":null,"tokens":["6b87af2a797aa0ea3b8167f02b00c006"],"browsers":["5ca962e4e90c061fea1501418c4012c6"],"invites":[]}],"terms":{"host_token":"fe0cca264cf7051e3470857c30e864db","host_browser":"5ca962e4e90c061fea1501418c4012c6","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO "entries" VALUES('ZmdAfULrWSw0b7o4',1,'{"at":{"wall":1798214006749,"up":1798214006749},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["1caf276ea25ab1a954d58f2ea4a0c707"],"browsers":["cff842631980b7239453546b139283a8"],"invites":[]},{"player":"human","name":null,"tokens":["2fbbc95d0aff5c5fb10e768d09b199b5"],"browsers":["cff842631980b7239453546b139283a8"],"invites":[]}],"terms":{"host_token":"8bca59ba61f293bd679c922ab510ec63","host_browser":"cff842631980b7239453546b139283a8","clock":{"base":3600,"increment":5},"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO "entries" VALUES('ZmdAfULrWSw0b7o4',2,'{"at":{"wall":1798214006761,"up":1798214006761},"fact":{"offered":{"kind":"draw","by":0,"waiting":[1]}}}');
INSERT INTO "entries" VALUES('ZmdAfULrWSw0b7o4',3,'{"at":{"wall":1798214006771,"up":1798214006771},"fact":{"declined":{"seat":1,"kind":"draw"}}}');
INSERT INTO "entries" VALUES('ZmdAfULrWSw0b7o4',4,'{"at":{"wall":1798214006783,"up":1798214006783},"fact":{"acted":{"text":"d2-d5"}}}');
INSERT INTO "entries" VALUES('ZmdAfULrWSw0b7o4',5,'{"at":{"wall":1798214006800,"up":1798214006800},"fact":{"acted":{"text":"d8xd5"}}}');
INSERT INTO "entries" VALUES('ZmdAfULrWSw0b7o4',6,'{"at":{"wall":1798214006808,"up":1798214006808},"fact":{"offered":{"kind":"draw","by":1,"waiting":[0]}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',1,'{"at":{"wall":1798214006884,"up":1798214006884},"fact":{"made":{"game":"kings-duel","options":"max-rounds=5","position":null,"deal":"XX6A3544238Q8","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["5ed5b3d51d07c8976e75b0984fd9b56f"],"browsers":["fbad35beb35caeaca4ce9d0b99d372eb"],"invites":[]},{"player":"human","name":null,"tokens":["9acb352040cdd34c699c15f2c87d7a63"],"browsers":["fbad35beb35caeaca4ce9d0b99d372eb"],"invites":[]}],"terms":{"host_token":"b47bfb9b92cd837d419a42d2d90a8999","host_browser":"fbad35beb35caeaca4ce9d0b99d372eb","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',2,'{"at":{"wall":1798214007030,"up":1798214007030},"fact":{"acted":{"text":"e2-e6","cards":"7"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',3,'{"at":{"wall":1798214007060,"up":1798214007060},"fact":{"acted":{"text":"e9-g6","cards":"A"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',4,'{"at":{"wall":1798214007092,"up":1798214007092},"fact":{"acted":{"text":"e6-e5","cards":"A"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',5,'{"at":{"wall":1798214007113,"up":1798214007113},"fact":{"acted":{"text":"f10-f7","cards":"T"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',6,'{"at":{"wall":1798214007139,"up":1798214007139},"fact":{"acted":{"text":"g3-e6","cards":"5"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',7,'{"at":{"wall":1798214007167,"up":1798214007167},"fact":{"acted":{"text":"g6-g7","cards":"Q"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',8,'{"at":{"wall":1798214007196,"up":1798214007196},"fact":{"acted":{"text":"Ahh@e7"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',9,'{"at":{"wall":1798214007224,"up":1798214007224},"fact":{"acted":{"text":"e7-f5","cards":"5"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',10,'{"at":{"wall":1798214007247,"up":1798214007247},"fact":{"acted":{"text":"e10-f6","cards":"T"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',11,'{"at":{"wall":1798214007280,"up":1798214007280},"fact":{"acted":{"text":"e6-e7","cards":"4Q"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',12,'{"at":{"wall":1798214007301,"up":1798214007301},"fact":{"acted":{"text":"f7xe7:7"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',13,'{"at":{"wall":1798214007332,"up":1798214007332},"fact":{"acted":{"text":"joker:red:white","cards":"A"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',14,'{"at":{"wall":1798214007355,"up":1798214007355},"fact":{"acted":{"text":"defend:A","cards":"A"}}}');
INSERT INTO "entries" VALUES('a2XVJzRfVrvAx82f',15,'{"at":{"wall":1798214007375,"up":1798214007375},"fact":{"acted":{"text":"f9-e6"}}}');
INSERT INTO "entries" VALUES('cNcoOnLlOCP9YDz2',1,'{"at":{"wall":1798214006720,"up":1798214006720},"fact":{"made":{"game":"kings-duel","options":"","position":"red=e2,e3,f1,f2,f7,g2,g3 red-horseman=f1 red-hand=5799JX red-pile= white=e9,e10,f8,f10,f11,g9,g10 white-horseman=f11 white-hand=2456JXX white-pile= discards= turn=red round=1 phase=duel","deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["84a8b10ce22fe2a2be0975d0aabc7903"],"browsers":["8be0357eb382fea8480ca1cdc276afaa"],"invites":[]},{"player":"human","name":null,"tokens":["0c5a10c1d0f1adeaa1eb381c70d22b94"],"browsers":["8be0357eb382fea8480ca1cdc276afaa"],"invites":[]}],"terms":{"host_token":"86e9f90b682855c49314336cd304cf6f","host_browser":"8be0357eb382fea8480ca1cdc276afaa","clock":{"days":3},"public":false,"hints":false,"seed":null,"host_knows_cards":true}}}}');
INSERT INTO "entries" VALUES('cNcoOnLlOCP9YDz2',2,'{"at":{"wall":1798214006731,"up":1798214006731},"fact":{"acted":{"text":"f7xf8:J"}}}');
INSERT INTO "entries" VALUES('cNcoOnLlOCP9YDz2',3,'{"at":{"wall":1798214006743,"up":1798214006743},"fact":{"acted":{"text":"joker:white:red","cards":"7"}}}');
INSERT INTO "entries" VALUES('hQaBl2B34Jx5bh2I',1,'{"at":{"wall":1798214006835,"up":1798214006835},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[{"text":"d2-d5"},{"text":"c8-c6"}],"end":null,"record":"[Game \"barragoon\"]\n[Event \"Club night\"]\n\n1. d2-d5! {a long stride} (1. d2-d4) c8-c6\n","chairs":[{"player":"human","name":null,"tokens":["6b87af2a797aa0ea3b8167f02b00c006"],"browsers":["5ca962e4e90c061fea1501418c4012c6"],"invites":[]},{"player":"human","name":null,"tokens":["93524c361afee0c68c4334fff724dcc9"],"browsers":["5ca962e4e90c061fea1501418c4012c6"],"invites":[]}],"terms":{"host_token":"fe0cca264cf7051e3470857c30e864db","host_browser":"5ca962e4e90c061fea1501418c4012c6","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO "entries" VALUES('hQaBl2B34Jx5bh2I',2,'{"at":{"wall":1798214006843,"up":1798214006843},"fact":{"ended":{"cause":"resignation","leaders":[1]}}}');
INSERT INTO "entries" VALUES('hQaBl2B34Jx5bh2I',3,'{"at":{"wall":1798214006859,"up":1798214006859},"fact":{"offered":{"kind":"rematch","by":0,"waiting":[1]}}}');
INSERT INTO "entries" VALUES('hQaBl2B34Jx5bh2I',4,'{"at":{"wall":1798214006867,"up":1798214006867},"fact":{"rematched":{"table":"PSWRyBNNt8iQMYoc"}}}');
INSERT INTO "entries" VALUES('pR0seePmTuEgmCaB',1,'{"at":{"wall":1798214006576,"up":1798214006576},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":"Zoë","tokens":["03a7ce8ea687a4187e98361c7abc0f69"],"browsers":["29266100f7fdc513712709e4d7f53d06"],"invites":[]},{"player":"open","name":null,"tokens":[],"browsers":[],"invites":["0562cd4550239c1843fb1f54745d6c68"]}],"terms":{"host_token":"26ec0c3be5b5ca2ece9d6224a587b463","host_browser":"29266100f7fdc513712709e4d7f53d06","clock":null,"public":true,"hints":false,"seed":null,"host_knows_cards":false}}}}');
CREATE TABLE heartbeat (beat BIGINT NOT NULL, due BIGINT NOT NULL, downtime BIGINT NOT NULL);
INSERT INTO "heartbeat" VALUES(1798214006541,1798214009541,0);
CREATE TABLE holders (
    browser TEXT NOT NULL,
    table_id TEXT NOT NULL,
    PRIMARY KEY (browser, table_id)
) WITHOUT ROWID;
INSERT INTO "holders" VALUES('8fa41fe19a006b12f47143a6d13ec294','A7WG7YBpHoT0D2sq');
INSERT INTO "holders" VALUES('8c03dd5f4d68b9278f041921ca1190d2','E5vuE10JL2q4LQZN');
INSERT INTO "holders" VALUES('1b7cb040419234568d6c76597bffad04','OANnb7NK7wpvRbva');
INSERT INTO "holders" VALUES('862fed40a7c1cbadeba854dab8f589f3','OANnb7NK7wpvRbva');
INSERT INTO "holders" VALUES('8e6ea8bad57dea03bf6f39d30f99e6bc','OANnb7NK7wpvRbva');
INSERT INTO "holders" VALUES('5ca962e4e90c061fea1501418c4012c6','PSWRyBNNt8iQMYoc');
INSERT INTO "holders" VALUES('cff842631980b7239453546b139283a8','ZmdAfULrWSw0b7o4');
INSERT INTO "holders" VALUES('fbad35beb35caeaca4ce9d0b99d372eb','a2XVJzRfVrvAx82f');
INSERT INTO "holders" VALUES('8be0357eb382fea8480ca1cdc276afaa','cNcoOnLlOCP9YDz2');
INSERT INTO "holders" VALUES('5ca962e4e90c061fea1501418c4012c6','hQaBl2B34Jx5bh2I');
INSERT INTO "holders" VALUES('29266100f7fdc513712709e4d7f53d06','pR0seePmTuEgmCaB');
CREATE TABLE nodes (node BIGINT NOT NULL PRIMARY KEY, due BIGINT NOT NULL);
CREATE TABLE tables (
    table_id TEXT NOT NULL PRIMARY KEY,
    event BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    wake BIGINT,
    to_act TEXT,
    listed BIGINT NOT NULL,
    summary TEXT NOT NULL
);
INSERT INTO "tables" VALUES('pR0seePmTuEgmCaB',1,1798214006576,1798473206576,'white',1,'{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"waiting","seats":[{"seat":"white","name":"Zoë","player":"human"},{"seat":"brown","name":null,"player":"open"}],"result":null,"clock":null},"host":"29266100f7fdc513712709e4d7f53d06","browsers":[["29266100f7fdc513712709e4d7f53d06"],[]]}');
INSERT INTO "tables" VALUES('OANnb7NK7wpvRbva',12,1798214006713,NULL,'green',0,'{"outline":{"game":"chinese-checkers","options":{"corners":"open","finish":"round","jumps":"short","max-rounds":"150","players":"3","target-lock":"on"},"state":"live","seats":[{"seat":"red","name":"Ada \"A\" O''Neil","player":"human"},{"seat":"green","name":"Bo","player":"human"},{"seat":"purple","name":null,"player":"level:2"}],"result":null,"clock":null},"host":"1b7cb040419234568d6c76597bffad04","browsers":[["1b7cb040419234568d6c76597bffad04","8e6ea8bad57dea03bf6f39d30f99e6bc"],["862fed40a7c1cbadeba854dab8f589f3"],[]]}');
INSERT INTO "tables" VALUES('cNcoOnLlOCP9YDz2',3,1798214006743,1798473206731,'white',0,'{"outline":{"game":"kings-duel","options":{"bonus":"f6","finish":"survivor","greens":"e6,f5,f6,f7,g6","hand":"5","max-rounds":"150","numbers":"a6:Q,b5:J,b6:J,b7:J,c5:T,c6:T,c7:T,e2:J,e3:T,e9:T,e10:J,f1:Q,f2:J,f3:T,f9:T,f10:J,f11:Q,g2:J,g3:T,g9:T,g10:J,i5:T,i6:T,i7:T,j5:J,j6:J,j7:J,k6:Q","players":"2","second-hand":"7","setup":"standard"},"state":"live","seats":[{"seat":"red","name":null,"player":"human"},{"seat":"white","name":null,"player":"human"}],"result":null,"clock":{"days":3}},"host":"8be0357eb382fea8480ca1cdc276afaa","browsers":[["8be0357eb382fea8480ca1cdc276afaa"],["8be0357eb382fea8480ca1cdc276afaa"]]}');
INSERT INTO "tables" VALUES('ZmdAfULrWSw0b7o4',6,1798214006808,1798217611766,'white',0,'{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"live","seats":[{"seat":"white","name":null,"player":"human"},{"seat":"brown","name":null,"player":"human"}],"result":null,"clock":{"base":3600,"increment":5}},"host":"cff842631980b7239453546b139283a8","browsers":[["cff842631980b7239453546b139283a8"],["cff842631980b7239453546b139283a8"]]}');
INSERT INTO "tables" VALUES('E5vuE10JL2q4LQZN',2,1798214006821,NULL,'red',0,'{"outline":{"game":"kings-duel","options":{"bonus":"f6","finish":"survivor","greens":"e6,f5,f6,f7,g6","hand":"5","max-rounds":"150","numbers":"a6:Q,b5:J,b6:J,b7:J,c5:T,c6:T,c7:T,e2:J,e3:T,e9:T,e10:J,f1:Q,f2:J,f3:T,f9:T,f10:J,f11:Q,g2:J,g3:T,g9:T,g10:J,i5:T,i6:T,i7:T,j5:J,j6:J,j7:J,k6:Q","players":"3","second-hand":"7","setup":"standard"},"state":"live","seats":[{"seat":"red","name":null,"player":"human"},{"seat":"blue","name":null,"player":"human"},{"seat":"white","name":null,"player":"level:5"}],"result":null,"clock":null},"host":"8c03dd5f4d68b9278f041921ca1190d2","browsers":[["8c03dd5f4d68b9278f041921ca1190d2"],["8c03dd5f4d68b9278f041921ca1190d2"],["8c03dd5f4d68b9278f041921ca1190d2"]]}');
INSERT INTO "tables" VALUES('hQaBl2B34Jx5bh2I',4,1798214006867,NULL,NULL,0,'{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"over","seats":[{"seat":"white","name":null,"player":"human"},{"seat":"brown","name":null,"player":"human"}],"result":"brown","clock":null},"host":"5ca962e4e90c061fea1501418c4012c6","browsers":[["5ca962e4e90c061fea1501418c4012c6"],["5ca962e4e90c061fea1501418c4012c6"]]}');
INSERT INTO "tables" VALUES('PSWRyBNNt8iQMYoc',1,1798214006867,NULL,'white',0,'{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"live","seats":[{"seat":"white","name":null,"player":"human"},{"seat":"brown","name":null,"player":"human"}],"result":null,"clock":null},"host":"5ca962e4e90c061fea1501418c4012c6","browsers":[["5ca962e4e90c061fea1501418c4012c6"],["5ca962e4e90c061fea1501418c4012c6"]]}');
INSERT INTO "tables" VALUES('A7WG7YBpHoT0D2sq',7,1798214007006,NULL,NULL,0,'{"outline":{"game":"chinese-checkers","options":{"corners":"open","finish":"round","jumps":"short","max-rounds":"3","players":"2","target-lock":"on"},"state":"over","seats":[{"seat":"red","name":null,"player":"human"},{"seat":"blue","name":null,"player":"human"}],"result":"draw red blue","clock":null},"host":"8fa41fe19a006b12f47143a6d13ec294","browsers":[["8fa41fe19a006b12f47143a6d13ec294"],["8fa41fe19a006b12f47143a6d13ec294"]]}');
INSERT INTO "tables" VALUES('a2XVJzRfVrvAx82f',15,1798214007375,NULL,NULL,0,'{"outline":{"game":"kings-duel","options":{"bonus":"f6","finish":"survivor","greens":"e6,f5,f6,f7,g6","hand":"5","max-rounds":"5","numbers":"a6:Q,b5:J,b6:J,b7:J,c5:T,c6:T,c7:T,e2:J,e3:T,e9:T,e10:J,f1:Q,f2:J,f3:T,f9:T,f10:J,f11:Q,g2:J,g3:T,g9:T,g10:J,i5:T,i6:T,i7:T,j5:J,j6:J,j7:J,k6:Q","players":"2","second-hand":"7","setup":"standard"},"state":"over","seats":[{"seat":"red","name":null,"player":"human"},{"seat":"white","name":null,"player":"human"}],"result":"draw red white","clock":null},"host":"fbad35beb35caeaca4ce9d0b99d372eb","browsers":[["fbad35beb35caeaca4ce9d0b99d372eb"],["fbad35beb35caeaca4ce9d0b99d372eb"]]}');
CREATE INDEX tables_to_wake ON tables (wake) WHERE wake IS NOT NULL;
CREATE INDEX tables_in_lobby ON tables (updated) WHERE listed = 1;
CREATE INDEX holders_by_table ON holders (table_id);
COMMIT;

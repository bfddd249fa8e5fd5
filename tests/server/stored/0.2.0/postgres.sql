CREATE TABLE _sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE alerts (
    table_id text NOT NULL,
    kind text NOT NULL,
    occasion bigint NOT NULL
);
CREATE TABLE blocks (
    holder text NOT NULL,
    blocked text NOT NULL
);
CREATE TABLE challenges (
    holder text NOT NULL,
    table_id text NOT NULL,
    challenger text NOT NULL
);
CREATE TABLE club (
    turn bigint NOT NULL,
    push_key text NOT NULL
);
CREATE TABLE connected_bots (
    holder text NOT NULL,
    games text NOT NULL,
    seen bigint NOT NULL
);
CREATE TABLE entries (
    table_id text NOT NULL,
    event bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE finishes (
    holder text NOT NULL,
    ended bigint NOT NULL,
    table_id text NOT NULL,
    game text NOT NULL,
    outcome text NOT NULL,
    place bigint NOT NULL,
    is_public bigint NOT NULL,
    is_rated bigint NOT NULL
);
CREATE TABLE heartbeat (
    beat bigint NOT NULL,
    due bigint NOT NULL,
    downtime bigint NOT NULL
);
CREATE TABLE holders (
    browser text NOT NULL,
    table_id text NOT NULL
);
CREATE TABLE links (
    secret text NOT NULL,
    holder text NOT NULL,
    kind text NOT NULL,
    expires bigint NOT NULL
);
CREATE TABLE mistakes (
    holder text NOT NULL,
    table_id text NOT NULL,
    game text NOT NULL,
    kind text NOT NULL,
    found bigint NOT NULL
);
CREATE TABLE nodes (
    node bigint NOT NULL,
    due bigint NOT NULL
);
CREATE TABLE players (
    holder text NOT NULL,
    player_id text NOT NULL,
    name text NOT NULL,
    look text NOT NULL,
    spelling text NOT NULL COLLATE pg_catalog."C",
    made bigint NOT NULL,
    password text NOT NULL,
    guesses_paid bigint NOT NULL,
    is_banned bigint NOT NULL,
    language text NOT NULL,
    revision bigint NOT NULL,
    is_bot bigint NOT NULL
);
CREATE TABLE progress (
    holder text NOT NULL,
    kept text NOT NULL
);
CREATE TABLE rating_changes (
    holder text NOT NULL,
    game text NOT NULL,
    turn bigint NOT NULL,
    table_id text NOT NULL,
    rated bigint NOT NULL,
    rating bigint NOT NULL,
    gain bigint NOT NULL,
    field text NOT NULL
);
CREATE TABLE ratings (
    holder text NOT NULL,
    game text NOT NULL,
    rating bigint NOT NULL,
    deviation bigint NOT NULL,
    volatility bigint NOT NULL,
    games bigint NOT NULL,
    rated bigint NOT NULL,
    settled bigint NOT NULL
);
CREATE TABLE seeks (
    holder text NOT NULL,
    terms text NOT NULL,
    name text NOT NULL,
    rating bigint NOT NULL,
    since bigint NOT NULL,
    seen bigint NOT NULL,
    table_id text NOT NULL
);
CREATE TABLE sessions (
    secret text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL,
    device text NOT NULL,
    seen bigint NOT NULL,
    ended bigint NOT NULL
);
CREATE TABLE subscriptions (
    secret text NOT NULL,
    holder text NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    language text NOT NULL
);
CREATE TABLE tables (
    table_id text NOT NULL,
    event bigint NOT NULL,
    updated bigint NOT NULL,
    wake bigint,
    to_act text,
    listed bigint NOT NULL,
    summary text NOT NULL,
    game text,
    is_waiting bigint DEFAULT 0 NOT NULL,
    is_public bigint DEFAULT 0 NOT NULL,
    ended bigint
);
CREATE TABLE tournament_entries (
    tournament_id text NOT NULL,
    event bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE tournament_holders (
    holder text NOT NULL,
    tournament_id text NOT NULL,
    is_organiser bigint NOT NULL
);
CREATE TABLE tournaments (
    tournament_id text NOT NULL,
    made bigint NOT NULL,
    season_id text NOT NULL,
    summary text NOT NULL
);
INSERT INTO _sqlx_migrations VALUES (1, 'tables', '2026-12-31 22:12:39.024763+00', true, '\xb57cbdb41cb69a57da49f4b06a5bbc72bac4672c0fe914d07092053041e4d2d34f600915f8cc6084db40612d1252e8fa', 50010098);
INSERT INTO _sqlx_migrations VALUES (2, 'players', '2026-12-31 22:12:39.078754+00', true, '\xd5632c032da3a8288e4eafe74d1ce1128040017b618fce8b022a9447eb3353da743c3a8b14c2c8a4ad17c6599d8b968b', 212451998);
INSERT INTO blocks VALUES ('ba496bbb26946dc9514db10564b22bcf', '7df7916ada4a4805320c85ba98c4a3ce');
INSERT INTO club VALUES (15, 'f8FZh7OgbCmBhFfeiq00bR5KvT_fm0P1sau1Wrc1Tck');
INSERT INTO entries VALUES ('4RcwUEdtqfro31kf', 1, '{"at":{"wall":1798755156883,"up":475},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[{"text":"d2-d5"},{"text":"c8-c6"}],"end":null,"record":"[Game \"barragoon\"]\n[Event \"Club night\"]\n\n1. d2-d5! {a long stride} (1. d2-d4) c8-c6 *\n","chairs":[{"player":"human","name":null,"tokens":["b3688984821c2f7c89d52d69d9f47736"],"browsers":["7ca511adad6f723c446b1ed1fc0e3a2f"],"invites":[]},{"player":"human","name":null,"tokens":["12e1e33ee6424c5302b06a03dbdf43f1"],"browsers":["7ca511adad6f723c446b1ed1fc0e3a2f"],"invites":[]}],"terms":{"host_token":"3d9b5469a1eca45fc83b3767477c3b30","host_browser":"7ca511adad6f723c446b1ed1fc0e3a2f","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO entries VALUES ('4RcwUEdtqfro31kf', 2, '{"at":{"wall":1798755156901,"up":492},"fact":{"present":{"node":760977787,"attendance":{"seats":[0],"spectators":0}}}}');
INSERT INTO entries VALUES ('4RcwUEdtqfro31kf', 3, '{"at":{"wall":1798755156923,"up":515},"fact":{"ended":{"cause":"resignation","leaders":[1]}}}');
INSERT INTO entries VALUES ('4RcwUEdtqfro31kf', 4, '{"at":{"wall":1798755156936,"up":528},"fact":{"offered":{"kind":"rematch","by":0,"waiting":[1]}}}');
INSERT INTO entries VALUES ('4RcwUEdtqfro31kf', 5, '{"at":{"wall":1798755156959,"up":550},"fact":{"present":{"node":760977787,"attendance":{"seats":[0,1],"spectators":0}}}}');
INSERT INTO entries VALUES ('4RcwUEdtqfro31kf', 6, '{"at":{"wall":1798755156961,"up":553},"fact":{"rematched":{"table":"P68IDquu0O5Gz3jo"}}}');
INSERT INTO entries VALUES ('6ihsVsYcj3SzLDeJ', 1, '{"at":{"wall":1798755156760,"up":351},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["6cfe9b58e4d34739c1ec412a1fee74c6"],"browsers":["74da1244c86241e02c6c1710f8dc196a"],"invites":[]},{"player":"human","name":null,"tokens":["40e0a0014b83563d11e3e854dba31ccb"],"browsers":["74da1244c86241e02c6c1710f8dc196a"],"invites":[]}],"terms":{"host_token":"e8505de1254f6c3d1193509c8dd60e2a","host_browser":"74da1244c86241e02c6c1710f8dc196a","clock":{"base":3600,"increment":5},"public":false,"hints":false,"seed":null,"host_knows_cards":false,"grace_ms":120000}}}}');
INSERT INTO entries VALUES ('6ihsVsYcj3SzLDeJ', 2, '{"at":{"wall":1798755156780,"up":371},"fact":{"present":{"node":760977787,"attendance":{"seats":[0],"spectators":0}}}}');
INSERT INTO entries VALUES ('6ihsVsYcj3SzLDeJ', 3, '{"at":{"wall":1798755156781,"up":373},"fact":{"offered":{"kind":"draw","by":0,"waiting":[1]}}}');
INSERT INTO entries VALUES ('6ihsVsYcj3SzLDeJ', 4, '{"at":{"wall":1798755156800,"up":391},"fact":{"present":{"node":760977787,"attendance":{"seats":[0,1],"spectators":0}}}}');
INSERT INTO entries VALUES ('6ihsVsYcj3SzLDeJ', 5, '{"at":{"wall":1798755156807,"up":398},"fact":{"declined":{"seat":1,"kind":"draw"}}}');
INSERT INTO entries VALUES ('6ihsVsYcj3SzLDeJ', 6, '{"at":{"wall":1798755156819,"up":411},"fact":{"acted":{"text":"d2-d5","first":true}}}');
INSERT INTO entries VALUES ('6ihsVsYcj3SzLDeJ', 7, '{"at":{"wall":1798755156831,"up":422},"fact":{"acted":{"text":"d8xd5","first":true}}}');
INSERT INTO entries VALUES ('6ihsVsYcj3SzLDeJ', 8, '{"at":{"wall":1798755156844,"up":435},"fact":{"offered":{"kind":"draw","by":1,"waiting":[0]}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 1, '{"at":{"wall":1798755156548,"up":140},"fact":{"made":{"game":"chinese-checkers","options":"players=3","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["aa7f537e4606c272705b866823b7236f"],"browsers":["7989e5d02fa24138d983a06d3eefc2f9"],"invites":[]},{"player":"open","name":null,"tokens":[],"browsers":[],"invites":["448c47c211ad9c4a7a002d477a285f50"]},{"player":"open","name":null,"tokens":[],"browsers":[],"invites":["c95154443e17c9bdd867a463239c493a"]}],"terms":{"host_token":"91bfdfba34c5af4df1c41c0ca155846d","host_browser":"7989e5d02fa24138d983a06d3eefc2f9","clock":null,"public":false,"hints":true,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 2, '{"at":{"wall":1798755156556,"up":147},"fact":{"bot-seated":{"seat":2,"bot":"level:2"}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 3, '{"at":{"wall":1798755156565,"up":157},"fact":{"invited":{"seat":1,"invite":"8e639309447d74aabac712a09c5ba5f3","reissue":false}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 4, '{"at":{"wall":1798755156571,"up":162},"fact":{"joined":{"seat":1,"name":"Bo","token":"f4ccc1017ad2c8f30d5cf5f70ccdb1b4","browser":"b4fc5765f44fb9a1df8da550649fd9be","invite":"448c47c211ad9c4a7a002d477a285f50","anonymous":true}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 5, '{"at":{"wall":1798755156583,"up":175},"fact":{"linked":{"seat":0,"token":"3183207ee4dc1193a7122c8039f2ba82"}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 6, '{"at":{"wall":1798755156590,"up":182},"fact":{"moved":{"seat":0,"browser":"6cbd27569169e746ba1f371e62c9ba28","by":"3183207ee4dc1193a7122c8039f2ba82","token":"2f949e7a7cf871149b7653694c3be220"}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 7, '{"at":{"wall":1798755156596,"up":187},"fact":{"present":{"node":760977787,"attendance":{"seats":[0],"spectators":0}}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 8, '{"at":{"wall":1798755156603,"up":194},"fact":{"renamed":{"seat":0,"name":"Ada \"A\" O''Neil"}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 9, '{"at":{"wall":1798755156615,"up":207},"fact":{"acted":{"text":"d1-e5"}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 10, '{"at":{"wall":1798755156630,"up":222},"fact":{"offered":{"kind":"takeback","by":0,"waiting":[1]}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 11, '{"at":{"wall":1798755156644,"up":236},"fact":{"present":{"node":760977787,"attendance":{"seats":[0,1],"spectators":0}}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 12, '{"at":{"wall":1798755156646,"up":237},"fact":{"took-back":{"seat":0,"length":0}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 13, '{"at":{"wall":1798755156683,"up":274},"fact":{"acted":{"text":"d2-e6"}}}');
INSERT INTO entries VALUES ('H8bhUVdHbUrCZMSC', 14, '{"at":{"wall":1798755156696,"up":287},"fact":{"said":{"seat":1,"text":"Good luck <3; DROP TABLE \\ 🎲"}}}');
INSERT INTO entries VALUES ('JCXOgoMpkwdHksOg', 1, '{"at":{"wall":1798755158538,"up":2130},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":"Ben","tokens":["9fed10dbb73a11082f04798f6b6690ba"],"browsers":["ba496bbb26946dc9514db10564b22bcf"],"invites":[]},{"player":"human","name":"Jörg","tokens":["6c13895f0274572dadc29f32b5a8ca47"],"browsers":["6f055f240e1b501d1315685a0f760679"],"invites":[]}],"terms":{"host_token":"d9c1eee63de73f7cd37051afaf6f17de","host_browser":"0bc2999576aa829e465f94dda89e971c","clock":{"days":3},"public":false,"hints":false,"seed":null,"host_knows_cards":false,"grace_ms":259200000,"rated":true,"tournament":"EI2mQrLDLHOvv9uY"}}}}');
INSERT INTO entries VALUES ('N41pHvaKenrB33Cj', 1, '{"at":{"wall":1798755158403,"up":1994},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":"Jörg","tokens":["71fc9c29dc01dc29e1c4c996ba47b031"],"browsers":["6f055f240e1b501d1315685a0f760679"],"invites":[]},{"player":"human","name":"Ada","tokens":["d85aa7361eafff10cd47c5999bcf437b"],"browsers":["48dcdc9123a6bd5bc8260623af87dfce"],"invites":[]}],"terms":{"host_token":"c27934ba16d4d9ca903a4fe36d04edc8","host_browser":"8422a2cef444dd3923f8b93b6a7a79a8","clock":{"days":3},"public":false,"hints":false,"seed":null,"host_knows_cards":false,"grace_ms":259200000,"rated":true,"tournament":"EI2mQrLDLHOvv9uY"}}}}');
INSERT INTO entries VALUES ('N41pHvaKenrB33Cj', 2, '{"at":{"wall":1798755158440,"up":2032},"fact":{"present":{"node":760977787,"attendance":{"seats":[1],"spectators":0}}}}');
INSERT INTO entries VALUES ('N41pHvaKenrB33Cj', 3, '{"at":{"wall":1798755158455,"up":2047},"fact":{"ended":{"cause":"resignation","leaders":[0]}}}');
INSERT INTO entries VALUES ('P68IDquu0O5Gz3jo', 1, '{"at":{"wall":1798755156961,"up":553},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["12e1e33ee6424c5302b06a03dbdf43f1"],"browsers":["7ca511adad6f723c446b1ed1fc0e3a2f"],"invites":[]},{"player":"human","name":null,"tokens":["b3688984821c2f7c89d52d69d9f47736"],"browsers":["7ca511adad6f723c446b1ed1fc0e3a2f"],"invites":[]}],"terms":{"host_token":"3d9b5469a1eca45fc83b3767477c3b30","host_browser":"7ca511adad6f723c446b1ed1fc0e3a2f","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO entries VALUES ('S6ucNZuxqmrOalb8', 1, '{"at":{"wall":1798755156704,"up":296},"fact":{"made":{"game":"kings-duel","options":"","position":"red=e2,e3,f1,f2,f7,g2,g3 red-horseman=f1 red-hand=5799JX red-pile= white=e9,e10,f8,f10,f11,g9,g10 white-horseman=f11 white-hand=2456JXX white-pile= discards= turn=red round=1 phase=duel","deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["2955820e92caf19bb7b75505d80c4208"],"browsers":["51e48f0353c2ac22dc7d6f5ba6067ca0"],"invites":[]},{"player":"human","name":null,"tokens":["eb10bf20e240078a41522f30eaed6a25"],"browsers":["51e48f0353c2ac22dc7d6f5ba6067ca0"],"invites":[]}],"terms":{"host_token":"932c523627baad8ce6e5181a26e87ecd","host_browser":"51e48f0353c2ac22dc7d6f5ba6067ca0","clock":{"days":3},"public":false,"hints":false,"seed":null,"host_knows_cards":true,"grace_ms":259200000}}}}');
INSERT INTO entries VALUES ('S6ucNZuxqmrOalb8', 2, '{"at":{"wall":1798755156724,"up":315},"fact":{"present":{"node":760977787,"attendance":{"seats":[0],"spectators":0}}}}');
INSERT INTO entries VALUES ('S6ucNZuxqmrOalb8', 3, '{"at":{"wall":1798755156735,"up":326},"fact":{"acted":{"text":"f7xf8:J","first":true}}}');
INSERT INTO entries VALUES ('S6ucNZuxqmrOalb8', 4, '{"at":{"wall":1798755156744,"up":336},"fact":{"present":{"node":760977787,"attendance":{"seats":[0,1],"spectators":0}}}}');
INSERT INTO entries VALUES ('S6ucNZuxqmrOalb8', 5, '{"at":{"wall":1798755156756,"up":347},"fact":{"acted":{"text":"joker:white:red","cards":"X","first":true}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 1, '{"at":{"wall":1798755156976,"up":568},"fact":{"made":{"game":"chinese-checkers","options":"max-rounds=3","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["fa2cb46e415ef04cdfeb59559e2553b2"],"browsers":["2065eb7e1eac7a2d74f68973ebc0bfbf"],"invites":[]},{"player":"human","name":null,"tokens":["7432412be8b910c9b6e6335639a59445"],"browsers":["2065eb7e1eac7a2d74f68973ebc0bfbf"],"invites":[]}],"terms":{"host_token":"0acdeca1b7544ae6d372bc47494e202a","host_browser":"2065eb7e1eac7a2d74f68973ebc0bfbf","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 2, '{"at":{"wall":1798755157006,"up":598},"fact":{"present":{"node":760977787,"attendance":{"seats":[0],"spectators":0}}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 3, '{"at":{"wall":1798755157027,"up":618},"fact":{"acted":{"text":"d2-e7"}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 4, '{"at":{"wall":1798755157047,"up":638},"fact":{"present":{"node":760977787,"attendance":{"seats":[0,1],"spectators":0}}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 5, '{"at":{"wall":1798755157072,"up":663},"fact":{"acted":{"text":"n3-m8"}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 6, '{"at":{"wall":1798755157100,"up":691},"fact":{"acted":{"text":"c1-e5"}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 7, '{"at":{"wall":1798755157131,"up":722},"fact":{"acted":{"text":"o3-m7"}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 8, '{"at":{"wall":1798755157155,"up":747},"fact":{"acted":{"text":"d4-d2"}}}');
INSERT INTO entries VALUES ('b14Yw2l3xxzXgWP8', 9, '{"at":{"wall":1798755157187,"up":778},"fact":{"acted":{"text":"m8-m9"}}}');
INSERT INTO entries VALUES ('c0HxgQqW7PT9vg4V', 1, '{"at":{"wall":1798755156542,"up":134},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":"Zoë","tokens":["9532b7f0d5c6ffe0afe6d06240d44395"],"browsers":["d1d93442fd7ac2cae0f718b8384ccc54"],"invites":[]},{"player":"open","name":null,"tokens":[],"browsers":[],"invites":["ab4a02fb6a934ab2221ea977d5a38fbe"]}],"terms":{"host_token":"277a7166f18c8466c544cdda8417bee5","host_browser":"d1d93442fd7ac2cae0f718b8384ccc54","clock":null,"public":true,"hints":false,"seed":null,"host_knows_cards":false,"grace_ms":120000}}}}');
INSERT INTO entries VALUES ('c0HxgQqW7PT9vg4V', 2, '{"at":{"wall":1798755157900,"up":1491},"fact":{"present":{"node":760977787,"attendance":{"seats":[0],"spectators":0}}}}');
INSERT INTO entries VALUES ('d1flWfbUEI7KB0zb', 1, '{"at":{"wall":1798755158538,"up":2130},"fact":{"made":{"game":"barragoon","options":"","position":null,"deal":"","actions":[],"end":null,"chairs":[{"player":"human","name":"Ada","tokens":["5b3a58eede7fe72d9ef78313dbe8b04c"],"browsers":["48dcdc9123a6bd5bc8260623af87dfce"],"invites":[]},{"player":"human","name":"Deepwood","tokens":["068f4434e75c744c60b55b1874bebc25"],"browsers":["7df7916ada4a4805320c85ba98c4a3ce"],"invites":[]}],"terms":{"host_token":"a2714012f021fa682c5f8c8bbc7a6286","host_browser":"5010927a74927e5534b923b8f638af8d","clock":{"days":3},"public":false,"hints":false,"seed":null,"host_knows_cards":false,"grace_ms":259200000,"rated":true,"tournament":"EI2mQrLDLHOvv9uY"}}}}');
INSERT INTO entries VALUES ('lUwSszAXc4ZDd0ig', 1, '{"at":{"wall":1798755156855,"up":447},"fact":{"made":{"game":"kings-duel","options":"players=3","position":null,"deal":"J2957T4K7J59K568","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["ad292311cb49a3e66e583d769630ce01"],"browsers":["17c770a78acc8a273043ebb8ec35fabb"],"invites":[]},{"player":"human","name":null,"tokens":["90a1c82c6c594219dffc800f8b678716"],"browsers":["17c770a78acc8a273043ebb8ec35fabb"],"invites":[]},{"player":"human","name":null,"tokens":["8cd61bac0ecbd2da33ec95c1b59e3a64"],"browsers":["17c770a78acc8a273043ebb8ec35fabb"],"invites":[]}],"terms":{"host_token":"cf70a39c65c1f743d778eb4539306594","host_browser":"17c770a78acc8a273043ebb8ec35fabb","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO entries VALUES ('lUwSszAXc4ZDd0ig', 2, '{"at":{"wall":1798755156868,"up":459},"fact":{"present":{"node":760977787,"attendance":{"seats":[2],"spectators":0}}}}');
INSERT INTO entries VALUES ('lUwSszAXc4ZDd0ig', 3, '{"at":{"wall":1798755156872,"up":463},"fact":{"taken-over":{"seat":2,"bot":"level:5","cause":"resignation"}}}');
INSERT INTO entries VALUES ('lUwSszAXc4ZDd0ig', 4, '{"at":{"wall":1798755157953,"up":1544},"fact":{"present":{"node":760977787,"attendance":{"seats":[1,2],"spectators":0}}}}');
INSERT INTO entries VALUES ('lUwSszAXc4ZDd0ig', 5, '{"at":{"wall":1798755157976,"up":1567},"fact":{"present":{"node":760977787,"attendance":{"seats":[0,1,2],"spectators":0}}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 1, '{"at":{"wall":1798755156987,"up":579},"fact":{"made":{"game":"kings-duel","options":"max-rounds=5","position":null,"deal":"QKATJQJ5A3722","actions":[],"end":null,"chairs":[{"player":"human","name":null,"tokens":["a40efe99dece394dc846d773cf3e853b"],"browsers":["3d4f768de20276835134f359bffad032"],"invites":[]},{"player":"human","name":null,"tokens":["5d93a99573f9d11404b20cf88510dd69"],"browsers":["3d4f768de20276835134f359bffad032"],"invites":[]}],"terms":{"host_token":"91f50a6d3dd6db4108d17c3e5e1c667d","host_browser":"3d4f768de20276835134f359bffad032","clock":null,"public":false,"hints":false,"seed":null,"host_knows_cards":false}}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 2, '{"at":{"wall":1798755157203,"up":795},"fact":{"present":{"node":760977787,"attendance":{"seats":[0],"spectators":0}}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 3, '{"at":{"wall":1798755157228,"up":820},"fact":{"acted":{"text":"e2-e6","cards":"6"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 4, '{"at":{"wall":1798755157252,"up":843},"fact":{"present":{"node":760977787,"attendance":{"seats":[0,1],"spectators":0}}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 5, '{"at":{"wall":1798755157280,"up":871},"fact":{"acted":{"text":"e10-f7","cards":"J"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 6, '{"at":{"wall":1798755157316,"up":907},"fact":{"acted":{"text":"e6-e5","cards":"2"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 7, '{"at":{"wall":1798755157355,"up":947},"fact":{"acted":{"text":"f9-f5","cards":"X"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 8, '{"at":{"wall":1798755157388,"up":980},"fact":{"acted":{"text":"f3-f6","cards":"Q"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 9, '{"at":{"wall":1798755157427,"up":1019},"fact":{"acted":{"text":"Qhh@e10"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 10, '{"at":{"wall":1798755157464,"up":1055},"fact":{"acted":{"text":"e9-f9","cards":"T9"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 11, '{"at":{"wall":1798755157509,"up":1100},"fact":{"acted":{"text":"f6-g6","cards":"T"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 12, '{"at":{"wall":1798755157548,"up":1140},"fact":{"acted":{"text":"e10-e9","cards":"2"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 13, '{"at":{"wall":1798755157588,"up":1180},"fact":{"acted":{"text":"e5xf5:2"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 14, '{"at":{"wall":1798755157617,"up":1208},"fact":{"acted":{"text":"defend:T","cards":"4"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 15, '{"at":{"wall":1798755157659,"up":1250},"fact":{"acted":{"text":"Thh@f6"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 16, '{"at":{"wall":1798755157702,"up":1294},"fact":{"acted":{"text":"e3-e4","cards":"3"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 17, '{"at":{"wall":1798755157734,"up":1326},"fact":{"acted":{"text":"2hp@f8"}}}');
INSERT INTO entries VALUES ('oGeTLLKVjnsUCyeC', 18, '{"at":{"wall":1798755157771,"up":1363},"fact":{"acted":{"text":"f7-g7"}}}');
INSERT INTO finishes VALUES ('7ca511adad6f723c446b1ed1fc0e3a2f', 1798755156923, '4RcwUEdtqfro31kf', 'barragoon', 'none', 0, 0, 0);
INSERT INTO finishes VALUES ('6f055f240e1b501d1315685a0f760679', 1798755158455, 'N41pHvaKenrB33Cj', 'barragoon', 'win', 1, 0, 1);
INSERT INTO finishes VALUES ('48dcdc9123a6bd5bc8260623af87dfce', 1798755158455, 'N41pHvaKenrB33Cj', 'barragoon', 'loss', 2, 0, 1);
INSERT INTO finishes VALUES ('2065eb7e1eac7a2d74f68973ebc0bfbf', 1798755157187, 'b14Yw2l3xxzXgWP8', 'chinese-checkers', 'none', 0, 0, 0);
INSERT INTO finishes VALUES ('3d4f768de20276835134f359bffad032', 1798755157771, 'oGeTLLKVjnsUCyeC', 'kings-duel', 'none', 0, 0, 0);
INSERT INTO heartbeat VALUES (1798755158438, 1798755158438, 1798755156408);
INSERT INTO holders VALUES ('7ca511adad6f723c446b1ed1fc0e3a2f', '4RcwUEdtqfro31kf');
INSERT INTO holders VALUES ('74da1244c86241e02c6c1710f8dc196a', '6ihsVsYcj3SzLDeJ');
INSERT INTO holders VALUES ('7989e5d02fa24138d983a06d3eefc2f9', 'H8bhUVdHbUrCZMSC');
INSERT INTO holders VALUES ('6cbd27569169e746ba1f371e62c9ba28', 'H8bhUVdHbUrCZMSC');
INSERT INTO holders VALUES ('b4fc5765f44fb9a1df8da550649fd9be', 'H8bhUVdHbUrCZMSC');
INSERT INTO holders VALUES ('ba496bbb26946dc9514db10564b22bcf', 'JCXOgoMpkwdHksOg');
INSERT INTO holders VALUES ('6f055f240e1b501d1315685a0f760679', 'JCXOgoMpkwdHksOg');
INSERT INTO holders VALUES ('0bc2999576aa829e465f94dda89e971c', 'JCXOgoMpkwdHksOg');
INSERT INTO holders VALUES ('6f055f240e1b501d1315685a0f760679', 'N41pHvaKenrB33Cj');
INSERT INTO holders VALUES ('48dcdc9123a6bd5bc8260623af87dfce', 'N41pHvaKenrB33Cj');
INSERT INTO holders VALUES ('8422a2cef444dd3923f8b93b6a7a79a8', 'N41pHvaKenrB33Cj');
INSERT INTO holders VALUES ('7ca511adad6f723c446b1ed1fc0e3a2f', 'P68IDquu0O5Gz3jo');
INSERT INTO holders VALUES ('51e48f0353c2ac22dc7d6f5ba6067ca0', 'S6ucNZuxqmrOalb8');
INSERT INTO holders VALUES ('2065eb7e1eac7a2d74f68973ebc0bfbf', 'b14Yw2l3xxzXgWP8');
INSERT INTO holders VALUES ('d1d93442fd7ac2cae0f718b8384ccc54', 'c0HxgQqW7PT9vg4V');
INSERT INTO holders VALUES ('48dcdc9123a6bd5bc8260623af87dfce', 'd1flWfbUEI7KB0zb');
INSERT INTO holders VALUES ('7df7916ada4a4805320c85ba98c4a3ce', 'd1flWfbUEI7KB0zb');
INSERT INTO holders VALUES ('5010927a74927e5534b923b8f638af8d', 'd1flWfbUEI7KB0zb');
INSERT INTO holders VALUES ('17c770a78acc8a273043ebb8ec35fabb', 'lUwSszAXc4ZDd0ig');
INSERT INTO holders VALUES ('3d4f768de20276835134f359bffad032', 'oGeTLLKVjnsUCyeC');
INSERT INTO players VALUES ('48dcdc9123a6bd5bc8260623af87dfce', 'TNpROKVNIIdsJZPN', 'Ada', 'ada', 'ada', 1798755158050, '', 0, 0, '', 0, 0);
INSERT INTO players VALUES ('6f055f240e1b501d1315685a0f760679', 'GcX2ve1m0l8j9j5g', 'Jörg', 'jorg', 'jorg', 1798755158084, '', 0, 0, '', 0, 0);
INSERT INTO players VALUES ('7df7916ada4a4805320c85ba98c4a3ce', 'kDk08Q4HFg4DVK5l', 'Deepwood', 'deepwood', 'deepwood', 1798755158099, '', 0, 0, '', 0, 1);
INSERT INTO players VALUES ('ba496bbb26946dc9514db10564b22bcf', 'eKMBr2BEVTIA15Yp', 'Ben', 'ben', 'ben', 1798755158068, '$argon2id$v=19$m=19456,t=2,p=1$2PNgAHl5mxkCAWvEHAbFbA$ekNGTXf8U0U5dtE6T+sLKebsLmCIuxRGqKoMDgzRdE0', 0, 0, '', 0, 0);
INSERT INTO rating_changes VALUES ('48dcdc9123a6bd5bc8260623af87dfce', 'barragoon', 15, 'N41pHvaKenrB33Cj', 1798755158455, 1500000000, 0, '[{"before":{"at":0,"deviation":500.0,"games":0,"rating":1500.0,"volatility":0.09},"holder":"6f055f240e1b501d1315685a0f760679","is_bot":false,"place":1},{"before":{"at":0,"deviation":500.0,"games":0,"rating":1500.0,"volatility":0.09},"holder":"48dcdc9123a6bd5bc8260623af87dfce","is_bot":false,"place":1}]');
INSERT INTO rating_changes VALUES ('6f055f240e1b501d1315685a0f760679', 'barragoon', 15, 'N41pHvaKenrB33Cj', 1798755158455, 1500000000, 0, '[{"before":{"at":0,"deviation":500.0,"games":0,"rating":1500.0,"volatility":0.09},"holder":"6f055f240e1b501d1315685a0f760679","is_bot":false,"place":1},{"before":{"at":0,"deviation":500.0,"games":0,"rating":1500.0,"volatility":0.09},"holder":"48dcdc9123a6bd5bc8260623af87dfce","is_bot":false,"place":1}]');
INSERT INTO ratings VALUES ('48dcdc9123a6bd5bc8260623af87dfce', 'barragoon', 1500000000, 396811814, 89995, 1, 1798755158455, 0);
INSERT INTO ratings VALUES ('6f055f240e1b501d1315685a0f760679', 'barragoon', 1500000000, 396811814, 89995, 1, 1798755158455, 0);
INSERT INTO sessions VALUES ('48dcdc9123a6bd5bc8260623af87dfce', '48dcdc9123a6bd5bc8260623af87dfce', '', 1798755158055, 0);
INSERT INTO sessions VALUES ('6f055f240e1b501d1315685a0f760679', '6f055f240e1b501d1315685a0f760679', '', 1798755158084, 0);
INSERT INTO sessions VALUES ('7df7916ada4a4805320c85ba98c4a3ce', '7df7916ada4a4805320c85ba98c4a3ce', '', 1798755158102, 0);
INSERT INTO sessions VALUES ('ba496bbb26946dc9514db10564b22bcf', 'ba496bbb26946dc9514db10564b22bcf', '', 1798755158070, 0);
INSERT INTO tables VALUES ('4RcwUEdtqfro31kf', 6, 1798755156961, NULL, NULL, 0, '{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"over","seats":[{"seat":"white","name":null,"player":"human"},{"seat":"brown","name":null,"player":"human"}],"result":"brown","clock":null},"host":"7ca511adad6f723c446b1ed1fc0e3a2f","browsers":[["7ca511adad6f723c446b1ed1fc0e3a2f"],["7ca511adad6f723c446b1ed1fc0e3a2f"]]}', 'barragoon', 0, 0, 1798755156923);
INSERT INTO tables VALUES ('P68IDquu0O5Gz3jo', 1, 1798755156961, NULL, 'white', 0, '{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"live","seats":[{"seat":"white","name":null,"player":"human"},{"seat":"brown","name":null,"player":"human"}],"result":null,"clock":null},"host":"7ca511adad6f723c446b1ed1fc0e3a2f","browsers":[["7ca511adad6f723c446b1ed1fc0e3a2f"],["7ca511adad6f723c446b1ed1fc0e3a2f"]]}', 'barragoon', 0, 0, NULL);
INSERT INTO tables VALUES ('6ihsVsYcj3SzLDeJ', 8, 1798755156844, 3605422, 'white', 0, '{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"live","seats":[{"seat":"white","name":null,"player":"human"},{"seat":"brown","name":null,"player":"human"}],"result":null,"clock":{"base":3600,"increment":5}},"host":"74da1244c86241e02c6c1710f8dc196a","browsers":[["74da1244c86241e02c6c1710f8dc196a"],["74da1244c86241e02c6c1710f8dc196a"]]}', 'barragoon', 0, 0, NULL);
INSERT INTO tables VALUES ('H8bhUVdHbUrCZMSC', 14, 1798755156696, NULL, 'green', 0, '{"outline":{"game":"chinese-checkers","options":{"corners":"open","finish":"round","jumps":"short","max-rounds":"150","players":"3","target-lock":"on"},"state":"live","seats":[{"seat":"red","name":"Ada \"A\" O''Neil","player":"human"},{"seat":"green","name":"Bo","player":"human"},{"seat":"purple","name":null,"player":"level:2"}],"result":null,"clock":null},"host":"7989e5d02fa24138d983a06d3eefc2f9","browsers":[["7989e5d02fa24138d983a06d3eefc2f9","6cbd27569169e746ba1f371e62c9ba28"],["b4fc5765f44fb9a1df8da550649fd9be"],[]]}', 'chinese-checkers', 0, 0, NULL);
INSERT INTO tables VALUES ('JCXOgoMpkwdHksOg', 1, 1798755158538, 233282130, 'white', 0, '{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"live","seats":[{"seat":"white","name":"Ben","player":"human"},{"seat":"brown","name":"Jörg","player":"human"}],"result":null,"clock":{"days":3},"rated":true},"host":"0bc2999576aa829e465f94dda89e971c","browsers":[["ba496bbb26946dc9514db10564b22bcf"],["6f055f240e1b501d1315685a0f760679"]]}', 'barragoon', 0, 0, NULL);
INSERT INTO tables VALUES ('N41pHvaKenrB33Cj', 3, 1798755158455, NULL, NULL, 0, '{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"over","seats":[{"seat":"white","name":"Jörg","player":"human"},{"seat":"brown","name":"Ada","player":"human"}],"result":"white","clock":{"days":3},"rated":true},"host":"8422a2cef444dd3923f8b93b6a7a79a8","browsers":[["6f055f240e1b501d1315685a0f760679"],["48dcdc9123a6bd5bc8260623af87dfce"]]}', 'barragoon', 0, 0, 1798755158455);
INSERT INTO tables VALUES ('S6ucNZuxqmrOalb8', 5, 1798755156756, 259200347, 'white', 0, '{"outline":{"game":"kings-duel","options":{"bonus":"f6","finish":"survivor","greens":"e6,f5,f6,f7,g6","hand":"5","max-rounds":"150","numbers":"a6:Q,b5:J,b6:J,b7:J,c5:T,c6:T,c7:T,e2:J,e3:T,e9:T,e10:J,f1:Q,f2:J,f3:T,f9:T,f10:J,f11:Q,g2:J,g3:T,g9:T,g10:J,i5:T,i6:T,i7:T,j5:J,j6:J,j7:J,k6:Q","players":"2","second-hand":"7","setup":"standard"},"state":"live","seats":[{"seat":"red","name":null,"player":"human"},{"seat":"white","name":null,"player":"human"}],"result":null,"clock":{"days":3}},"host":"51e48f0353c2ac22dc7d6f5ba6067ca0","browsers":[["51e48f0353c2ac22dc7d6f5ba6067ca0"],["51e48f0353c2ac22dc7d6f5ba6067ca0"]]}', 'kings-duel', 0, 0, NULL);
INSERT INTO tables VALUES ('b14Yw2l3xxzXgWP8', 9, 1798755157187, NULL, NULL, 0, '{"outline":{"game":"chinese-checkers","options":{"corners":"open","finish":"round","jumps":"short","max-rounds":"3","players":"2","target-lock":"on"},"state":"over","seats":[{"seat":"red","name":null,"player":"human"},{"seat":"blue","name":null,"player":"human"}],"result":"draw red blue","clock":null},"host":"2065eb7e1eac7a2d74f68973ebc0bfbf","browsers":[["2065eb7e1eac7a2d74f68973ebc0bfbf"],["2065eb7e1eac7a2d74f68973ebc0bfbf"]]}', 'chinese-checkers', 0, 0, 1798755157187);
INSERT INTO tables VALUES ('c0HxgQqW7PT9vg4V', 2, 1798755156542, 259200134, 'white', 1, '{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"waiting","seats":[{"seat":"white","name":"Zoë","player":"human"},{"seat":"brown","name":null,"player":"open"}],"result":null,"clock":null},"host":"d1d93442fd7ac2cae0f718b8384ccc54","browsers":[["d1d93442fd7ac2cae0f718b8384ccc54"],[]]}', 'barragoon', 1, 1, NULL);
INSERT INTO tables VALUES ('d1flWfbUEI7KB0zb', 1, 1798755158538, 233282130, 'white', 0, '{"outline":{"game":"barragoon","options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"state":"live","seats":[{"seat":"white","name":"Ada","player":"human"},{"seat":"brown","name":"Deepwood","player":"human"}],"result":null,"clock":{"days":3},"rated":true},"host":"5010927a74927e5534b923b8f638af8d","browsers":[["48dcdc9123a6bd5bc8260623af87dfce"],["7df7916ada4a4805320c85ba98c4a3ce"]]}', 'barragoon', 0, 0, NULL);
INSERT INTO tables VALUES ('lUwSszAXc4ZDd0ig', 5, 1798755156872, NULL, 'red', 0, '{"outline":{"game":"kings-duel","options":{"bonus":"f6","finish":"survivor","greens":"e6,f5,f6,f7,g6","hand":"5","max-rounds":"150","numbers":"a6:Q,b5:J,b6:J,b7:J,c5:T,c6:T,c7:T,e2:J,e3:T,e9:T,e10:J,f1:Q,f2:J,f3:T,f9:T,f10:J,f11:Q,g2:J,g3:T,g9:T,g10:J,i5:T,i6:T,i7:T,j5:J,j6:J,j7:J,k6:Q","players":"3","second-hand":"7","setup":"standard"},"state":"live","seats":[{"seat":"red","name":null,"player":"human"},{"seat":"blue","name":null,"player":"human"},{"seat":"white","name":null,"player":"level:5"}],"result":null,"clock":null},"host":"17c770a78acc8a273043ebb8ec35fabb","browsers":[["17c770a78acc8a273043ebb8ec35fabb"],["17c770a78acc8a273043ebb8ec35fabb"],["17c770a78acc8a273043ebb8ec35fabb"]]}', 'kings-duel', 0, 0, NULL);
INSERT INTO tables VALUES ('oGeTLLKVjnsUCyeC', 18, 1798755157771, NULL, NULL, 0, '{"outline":{"game":"kings-duel","options":{"bonus":"f6","finish":"survivor","greens":"e6,f5,f6,f7,g6","hand":"5","max-rounds":"5","numbers":"a6:Q,b5:J,b6:J,b7:J,c5:T,c6:T,c7:T,e2:J,e3:T,e9:T,e10:J,f1:Q,f2:J,f3:T,f9:T,f10:J,f11:Q,g2:J,g3:T,g9:T,g10:J,i5:T,i6:T,i7:T,j5:J,j6:J,j7:J,k6:Q","players":"2","second-hand":"7","setup":"standard"},"state":"over","seats":[{"seat":"red","name":null,"player":"human"},{"seat":"white","name":null,"player":"human"}],"result":"draw red white","clock":null},"host":"3d4f768de20276835134f359bffad032","browsers":[["3d4f768de20276835134f359bffad032"],["3d4f768de20276835134f359bffad032"]]}', 'kings-duel', 0, 0, 1798755157771);
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 1, '{"at":1798755158328,"fact":{"made":{"founder":"48dcdc9123a6bd5bc8260623af87dfce","host_token":"05783fd9f5e2d7bedcbf94fb1fccf201","names":["Cy"],"person":{"holder":"48dcdc9123a6bd5bc8260623af87dfce","id":"TNpROKVNIIdsJZPN","is_bot":false,"name":"Ada","rating":1500},"terms":{"bots":true,"clock":{"days":3},"game":"barragoon","name":"Club night","online":true,"open":true,"options":{"express-brown":"0","express-white":"0","quiet-turns":"100","setup":"closed"},"rated":true,"rounds":5,"season":{"id":"cl9tff9CqKUcQrGO","name":"Winter"},"system":"swiss","wait_seconds":300}}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 2, '{"at":1798755158337,"by":"48dcdc9123a6bd5bc8260623af87dfce","fact":{"entered":{"holder":"48dcdc9123a6bd5bc8260623af87dfce","id":"TNpROKVNIIdsJZPN","is_bot":false,"name":"Ada","rating":1500}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 3, '{"at":1798755158359,"by":"ba496bbb26946dc9514db10564b22bcf","fact":{"entered":{"holder":"ba496bbb26946dc9514db10564b22bcf","id":"eKMBr2BEVTIA15Yp","is_bot":false,"name":"Ben","rating":1500}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 4, '{"at":1798755158367,"by":"6f055f240e1b501d1315685a0f760679","fact":{"entered":{"holder":"6f055f240e1b501d1315685a0f760679","id":"GcX2ve1m0l8j9j5g","is_bot":false,"name":"Jörg","rating":1500}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 5, '{"at":1798755158374,"by":"7df7916ada4a4805320c85ba98c4a3ce","fact":{"entered":{"holder":"7df7916ada4a4805320c85ba98c4a3ce","id":"kDk08Q4HFg4DVK5l","is_bot":true,"name":"Deepwood","rating":1500}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 6, '{"at":1798755158403,"by":"48dcdc9123a6bd5bc8260623af87dfce","fact":{"paired":{"boards":[{"has_table":false,"id":"ED5ujnizPXagmbbh","seats":[0,2]},{"has_table":true,"id":"N41pHvaKenrB33Cj","seats":[3,1]}],"byes":[4],"excused":[]}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 7, '{"at":1798755158416,"by":"48dcdc9123a6bd5bc8260623af87dfce","fact":{"scored":{"board":0,"places":[1,1],"round":0}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 8, '{"at":1798755158455,"fact":{"played":{"board":1,"places":[1,2],"round":0}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 9, '{"at":1798755158467,"by":"48dcdc9123a6bd5bc8260623af87dfce","fact":{"scored":{"board":1,"places":[1,1],"round":0}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 10, '{"at":1798755158499,"by":"48dcdc9123a6bd5bc8260623af87dfce","fact":{"excused":{"entrant":0,"is_excused":true,"round":1}}}');
INSERT INTO tournament_entries VALUES ('EI2mQrLDLHOvv9uY', 11, '{"at":1798755158538,"by":"48dcdc9123a6bd5bc8260623af87dfce","fact":{"paired":{"boards":[{"has_table":true,"id":"d1flWfbUEI7KB0zb","seats":[1,4]},{"has_table":true,"id":"JCXOgoMpkwdHksOg","seats":[2,3]}],"byes":[],"excused":[0]}}}');
INSERT INTO tournament_holders VALUES ('48dcdc9123a6bd5bc8260623af87dfce', 'EI2mQrLDLHOvv9uY', 1);
INSERT INTO tournament_holders VALUES ('ba496bbb26946dc9514db10564b22bcf', 'EI2mQrLDLHOvv9uY', 0);
INSERT INTO tournament_holders VALUES ('6f055f240e1b501d1315685a0f760679', 'EI2mQrLDLHOvv9uY', 0);
INSERT INTO tournament_holders VALUES ('7df7916ada4a4805320c85ba98c4a3ce', 'EI2mQrLDLHOvv9uY', 0);
INSERT INTO tournaments VALUES ('EI2mQrLDLHOvv9uY', 1798755158328, 'cl9tff9CqKUcQrGO', '{"entrants":5,"game":"barragoon","host":false,"id":"EI2mQrLDLHOvv9uY","made":1798755158328,"name":"Club night","round":2,"rounds":5,"season":{"id":"cl9tff9CqKUcQrGO","name":"Winter"},"state":"playing"}');
ALTER TABLE ONLY _sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (table_id, kind);
ALTER TABLE ONLY blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (holder, blocked);
ALTER TABLE ONLY challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (holder, table_id);
ALTER TABLE ONLY connected_bots
    ADD CONSTRAINT connected_bots_pkey PRIMARY KEY (holder);
ALTER TABLE ONLY entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (table_id, event);
ALTER TABLE ONLY finishes
    ADD CONSTRAINT finishes_pkey PRIMARY KEY (holder, ended, table_id);
ALTER TABLE ONLY holders
    ADD CONSTRAINT holders_pkey PRIMARY KEY (browser, table_id);
ALTER TABLE ONLY links
    ADD CONSTRAINT links_pkey PRIMARY KEY (secret);
ALTER TABLE ONLY mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (holder, table_id, kind);
ALTER TABLE ONLY nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (node);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_look_key UNIQUE (look);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_pkey PRIMARY KEY (holder);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_player_id_key UNIQUE (player_id);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_spelling_key UNIQUE (spelling);
ALTER TABLE ONLY progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (holder);
ALTER TABLE ONLY rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (holder, game, turn);
ALTER TABLE ONLY ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (holder, game);
ALTER TABLE ONLY seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (holder);
ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (secret);
ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (secret);
ALTER TABLE ONLY tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY tournament_entries
    ADD CONSTRAINT tournament_entries_pkey PRIMARY KEY (tournament_id, event);
ALTER TABLE ONLY tournament_holders
    ADD CONSTRAINT tournament_holders_pkey PRIMARY KEY (holder, tournament_id);
ALTER TABLE ONLY tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (tournament_id);
CREATE INDEX finishes_by_table ON finishes USING btree (table_id);
CREATE INDEX holders_by_table ON holders USING btree (table_id);
CREATE INDEX holders_by_tournament ON tournament_holders USING btree (tournament_id);
CREATE INDEX leaderboards ON ratings USING btree (game, rating) WHERE (settled > 0);
CREATE INDEX links_by_holder ON links USING btree (holder);
CREATE INDEX public_games ON tables USING btree (ended, table_id) WHERE ((is_public = 1) AND (ended IS NOT NULL));
CREATE INDEX public_games_by_game ON tables USING btree (game, ended, table_id) WHERE ((is_public = 1) AND (ended IS NOT NULL));
CREATE INDEX sessions_by_holder ON sessions USING btree (holder);
CREATE INDEX sessions_ended ON sessions USING btree (ended) WHERE (ended > 0);
CREATE INDEX subscriptions_by_holder ON subscriptions USING btree (holder);
CREATE INDEX tables_in_lobby ON tables USING btree (updated) WHERE (listed = 1);
CREATE INDEX tables_to_catalogue ON tables USING btree (table_id) WHERE (game IS NULL);
CREATE INDEX tables_to_wake ON tables USING btree (wake) WHERE (wake IS NOT NULL);
CREATE INDEX tournaments_by_season ON tournaments USING btree (season_id, made);

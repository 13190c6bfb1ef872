BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE answers (
	"key" VARCHAR NOT NULL, 
	created BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "answers" VALUES('24cbf936643cc9e3e4d3e1e1f88fa539',1798871273704296384,'{"type":"boolean","probabilities":{"true":0.9890130573694068,"false":0.01098694263059318},"evidence":"Shipping is free for orders above Rp 300,000."}');
INSERT INTO "answers" VALUES('f2a985802d3674937167b6413a0d92aa',1798871273704296384,'{"type":"boolean","probabilities":{"true":0.9890130573694068,"false":0.01098694263059318},"evidence":"Pesanan grosir paling sedikit 10 kilogram."}');
CREATE TABLE arrivals (
	trace_id VARCHAR NOT NULL, 
	received BIGINT NOT NULL, 
	PRIMARY KEY (trace_id)
);
CREATE TABLE calibrations (
	metric VARCHAR NOT NULL, 
	scorer VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	slope DOUBLE NOT NULL, 
	intercept DOUBLE NOT NULL, 
	helps BOOLEAN NOT NULL, 
	labels INTEGER NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (metric, scorer, version)
);
CREATE TABLE dataset_examples (
	dataset_id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	since INTEGER NOT NULL, 
	until INTEGER, 
	case_id VARCHAR NOT NULL, 
	trace_id VARCHAR, 
	data TEXT NOT NULL, 
	PRIMARY KEY (dataset_id, position, since)
);
INSERT INTO "dataset_examples" VALUES('questions',0,1,2,'en',NULL,'{"input":"When is shipping free?","reference":"Above Rp 300,000","id":"en","tags":["en"]}');
INSERT INTO "dataset_examples" VALUES('questions',1,1,NULL,'id',NULL,'{"input":"Berapa pesanan grosir paling sedikit?","id":"id","metadata":{"channel":"chat"}}');
INSERT INTO "dataset_examples" VALUES('questions',2,1,NULL,'broken',NULL,'{"input":{"not":"text"},"id":"broken"}');
CREATE TABLE dataset_versions (
	dataset_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	type VARCHAR NOT NULL, 
	target VARCHAR, 
	size BIGINT NOT NULL, 
	updated DOUBLE NOT NULL, 
	change VARCHAR NOT NULL, 
	PRIMARY KEY (dataset_id, version)
);
INSERT INTO "dataset_versions" VALUES('questions',1,'flow',NULL,3,1.79887127281611394879e+09,'Created, added 3');
INSERT INTO "dataset_versions" VALUES('questions',2,'flow',NULL,2,1.79887127309653687473e+09,'Removed 1');
CREATE TABLE datasets (
	id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	deleted BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "datasets" VALUES('questions',2,0);
CREATE TABLE labels (
	output_key VARCHAR NOT NULL, 
	metric VARCHAR NOT NULL, 
	passed BOOLEAN NOT NULL, 
	note TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	queue VARCHAR NOT NULL, 
	run_id VARCHAR, 
	position BIGINT, 
	seen TEXT NOT NULL, 
	PRIMARY KEY (output_key, metric)
);
INSERT INTO "labels" VALUES('d8a07cc7af324ac6cb0c06af556dba57','',1,'A sample label.',1.79887127406476593017e+09,'','20270102-062753-6b9151',0,'{"caseId":"en","input":"When is shipping free?","output":"Shipping is free for orders above Rp 300,000.","context":["Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."]}');
CREATE TABLE results (
	run_id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	case_id VARCHAR NOT NULL, 
	repeat INTEGER NOT NULL, 
	pending BOOLEAN NOT NULL, 
	inference_error BOOLEAN NOT NULL, 
	errored BOOLEAN NOT NULL, 
	failed BOOLEAN NOT NULL, 
	uncertain BOOLEAN NOT NULL, 
	severity DOUBLE NOT NULL, 
	outcomes TEXT NOT NULL, 
	sample TEXT NOT NULL, 
	PRIMARY KEY (run_id, position)
);
INSERT INTO "results" VALUES('20270102-062753-6b9151',0,'en',0,0,0,0,1,0,1.5,'[{"evaluator":"faithfulness","state":"scored","value":0.9890130573694068,"passed":true,"reason":"The context supports the claim.","details":{"claims":[{"text":"Shipping is free for orders above Rp 300,000.","start":0,"end":45,"probability":0.9890130573694068,"evidence":"Shipping is free for orders above Rp 300,000."}],"supportedShare":1.0}},{"evaluator":"concise","state":"scored","value":true,"passed":true},{"evaluator":"deep_equal","state":"scored","value":false,"passed":false,"reason":"The output is \"Shipping is free for orders above Rp 300,000.\", expected \"Above Rp 300,000\"."}]','{"caseId":"en","input":"When is shipping free?","output":"Shipping is free for orders above Rp 300,000.","context":["Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."],"reference":"Above Rp 300,000","traceIds":["0664105b408766d7a02911a0ff68bcaa"],"tags":["en"]}');
INSERT INTO "results" VALUES('20270102-062753-6b9151',1,'id',0,0,0,0,0,0,0.0,'[{"evaluator":"faithfulness","state":"scored","value":0.9890130573694068,"passed":true,"reason":"The context supports the claim.","details":{"claims":[{"text":"Pesanan grosir paling sedikit 10 kilogram.","start":0,"end":42,"probability":0.9890130573694068,"evidence":"Pesanan grosir paling sedikit 10 kilogram."}],"supportedShare":1.0}},{"evaluator":"concise","state":"scored","value":true,"passed":true},{"evaluator":"deep_equal","state":"skipped","reason":"The case has no reference."}]','{"caseId":"id","input":"Berapa pesanan grosir paling sedikit?","output":"Pesanan grosir paling sedikit 10 kilogram.","context":["Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri."],"traceIds":["0664105b4087ac5504428688c57ffb4e"],"metadata":{"channel":"chat"}}');
INSERT INTO "results" VALUES('20270102-062753-6b9151',2,'broken',0,0,1,1,0,0,0.0,'[{"evaluator":"faithfulness","state":"errored","reason":"Not scored, because the case has an error."},{"evaluator":"concise","state":"errored","reason":"Not scored, because the case has an error."},{"evaluator":"deep_equal","state":"errored","reason":"Not scored, because the case has an error."}]','{"caseId":"broken","input":{"not":"text"},"error":"The input of ''qaFlow'' does not fit its schema. (root): Input should be a valid string. Got {\"not\":\"text\"}","traceIds":["0664105b4092689a08254e71016418d6"]}');
CREATE TABLE run_cases (
	run_id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	repeat INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (run_id, position)
);
INSERT INTO "run_cases" VALUES('20270102-062753-6b9151',0,0,'{"input":"When is shipping free?","reference":"Above Rp 300,000","id":"en","tags":["en"]}');
INSERT INTO "run_cases" VALUES('20270102-062753-6b9151',1,0,'{"input":"Berapa pesanan grosir paling sedikit?","id":"id","metadata":{"channel":"chat"}}');
INSERT INTO "run_cases" VALUES('20270102-062753-6b9151',2,0,'{"input":{"not":"text"},"id":"broken"}');
CREATE TABLE runs (
	id VARCHAR NOT NULL, 
	created DOUBLE NOT NULL, 
	kind VARCHAR NOT NULL, 
	target VARCHAR, 
	status VARCHAR NOT NULL, 
	spec TEXT NOT NULL, 
	spending TEXT NOT NULL, 
	total BIGINT NOT NULL, 
	done BIGINT NOT NULL, 
	stop_reason TEXT, 
	summary TEXT, 
	holder VARCHAR, 
	heartbeat DOUBLE, 
	stop_requested BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('20270102-062753-6b9151',1.79887127343207621574e+09,'flow','qaFlow','finished','{"kind":"flow","target":"qaFlow","targetVersion":"fc6cd00daf35","settings":{"app":"app","judge":"local","concurrency":null,"timeout":300.0,"retries":0,"cache":true,"reasons":false},"source":"questions@1","datasetId":"questions","datasetVersion":1,"casesDigest":"75f41a1f3d74603b","evaluators":[{"name":"faithfulness","identity":"ac891de8c7d6","version":"1","definition":"The probability that the context supports every claim of the answer.","threshold":0.5,"judge":"local","judgeIdentity":"local@0617368c21bf"},{"name":"concise","identity":"d189e3f843dc","version":"cd242c4c768b","definition":"The answer fits in a chat bubble."},{"name":"deep_equal","identity":"90ffc76972c0","version":"1","definition":"The output and the reference are the same JSON value. `true` is not `1`, `1.0` is, and key order is free."}],"label":"sample","maxSkipped":0.1}','{"judge":{},"app":{}}',3,3,NULL,'{"runId":"20270102-062753-6b9151","cases":3,"inferenceErrors":1,"metrics":{"faithfulness":{"scored":2,"skipped":0,"errored":1,"mean":0.9890130573694068,"interval":[0.3386185155891881,0.996238288082535],"passRate":1.0,"passInterval":[0.2902272522159687,1.0],"direction":"higher","uncertain":0,"escalated":0,"unstable":0,"labels":{},"skipReasons":{},"histogram":[0,0,0,0,0,0,0,0,0,2],"histogramRange":[0.0,1.0]},"concise":{"scored":2,"skipped":0,"errored":1,"mean":1.0,"interval":[0.2902272522159687,1.0],"passRate":1.0,"passInterval":[0.2902272522159687,1.0],"direction":"higher","uncertain":0,"escalated":0,"unstable":0,"labels":{},"skipReasons":{},"histogram":[0,0,0,0,0,0,0,0,0,2],"histogramRange":[0.0,1.0]},"deep_equal":{"scored":1,"skipped":1,"errored":1,"mean":0.0,"interval":[0.0,0.832500514520587],"passRate":0.0,"passInterval":[0.0,0.832500514520587],"direction":"higher","uncertain":0,"escalated":0,"unstable":0,"labels":{},"skipReasons":{"The case has no reference.":1},"histogram":[1,0,0,0,0,0,0,0,0,0],"histogramRange":[0.0,1.0]}},"status":"finished","repeats":1,"unfinished":0,"erroredCases":1,"failedCases":1,"uncertainCases":0,"usage":{"judge":{},"app":{}},"rag":null}',NULL,1.79887127370519566533e+09,0);
CREATE TABLE scores (
	run_id VARCHAR NOT NULL, 
	evaluator VARCHAR NOT NULL, 
	score_id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	value DOUBLE, 
	label VARCHAR, 
	passed BOOLEAN, 
	uncertain BOOLEAN NOT NULL, 
	escalated BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, evaluator, score_id, position)
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES('20270102-062753-6b9151','concise','',0,'scored',1.0,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-062753-6b9151','concise','',1,'scored',1.0,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-062753-6b9151','concise','',2,'errored',NULL,NULL,NULL,0,0);
INSERT INTO "scores" VALUES('20270102-062753-6b9151','deep_equal','',0,'scored',0.0,NULL,0,0,0);
INSERT INTO "scores" VALUES('20270102-062753-6b9151','deep_equal','',1,'skipped',NULL,'The case has no reference.',NULL,0,0);
INSERT INTO "scores" VALUES('20270102-062753-6b9151','deep_equal','',2,'errored',NULL,NULL,NULL,0,0);
INSERT INTO "scores" VALUES('20270102-062753-6b9151','faithfulness','',0,'scored',9.8901305736940681168e-01,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-062753-6b9151','faithfulness','',1,'scored',9.8901305736940681168e-01,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-062753-6b9151','faithfulness','',2,'errored',NULL,NULL,NULL,0,0);
CREATE TABLE spans (
	trace_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (trace_id, id)
);
INSERT INTO "spans" VALUES('0664105b408766d7a02911a0ff68bcaa','397d6324fafc3bb6','qaFlow','flow','{"traceId":"0664105b408766d7a02911a0ff68bcaa","id":"397d6324fafc3bb6","name":"qaFlow","kind":"flow","start":1798871273474020307,"end":1798871273476624683,"input":"When is shipping free?","output":"Shipping is free for orders above Rp 300,000."}');
INSERT INTO "spans" VALUES('0664105b408766d7a02911a0ff68bcaa','a21d2e90ba6ff942','search','retriever','{"traceId":"0664105b408766d7a02911a0ff68bcaa","id":"a21d2e90ba6ff942","name":"search","kind":"retriever","parentId":"397d6324fafc3bb6","start":1798871273474034809,"end":1798871273476147852,"input":"When is shipping free?","output":[{"text":"Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia.","id":"en/delivery"}]}');
INSERT INTO "spans" VALUES('0664105b408766d7a02911a0ff68bcaa','dc9fb52041c4af8a','quote','step','{"traceId":"0664105b408766d7a02911a0ff68bcaa","id":"dc9fb52041c4af8a","name":"quote","kind":"step","parentId":"397d6324fafc3bb6","start":1798871273476217386,"end":1798871273476619916,"input":{"query":"When is shipping free?","passages":[{"text":"Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia.","id":"en/delivery"}]},"output":"Shipping is free for orders above Rp 300,000."}');
INSERT INTO "spans" VALUES('0664105b4087ac5504428688c57ffb4e','1b6a25dcb048d98f','qaFlow','flow','{"traceId":"0664105b4087ac5504428688c57ffb4e","id":"1b6a25dcb048d98f","name":"qaFlow","kind":"flow","start":1798871273476756430,"end":1798871273477360772,"input":"Berapa pesanan grosir paling sedikit?","output":"Pesanan grosir paling sedikit 10 kilogram."}');
INSERT INTO "spans" VALUES('0664105b4087ac5504428688c57ffb4e','1d2eee160f796d0c','search','retriever','{"traceId":"0664105b4087ac5504428688c57ffb4e","id":"1d2eee160f796d0c","name":"search","kind":"retriever","parentId":"1b6a25dcb048d98f","start":1798871273476762539,"end":1798871273477084990,"input":"Berapa pesanan grosir paling sedikit?","output":[{"text":"Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","id":"id/kontak"},{"text":"Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri.","id":"id/pengiriman"}]}');
INSERT INTO "spans" VALUES('0664105b4087ac5504428688c57ffb4e','50cedde64992e22b','quote','step','{"traceId":"0664105b4087ac5504428688c57ffb4e","id":"50cedde64992e22b","name":"quote","kind":"step","parentId":"1b6a25dcb048d98f","start":1798871273477108245,"end":1798871273477357847,"input":{"query":"Berapa pesanan grosir paling sedikit?","passages":[{"text":"Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","id":"id/kontak"},{"text":"Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri.","id":"id/pengiriman"}]},"output":"Pesanan grosir paling sedikit 10 kilogram."}');
INSERT INTO "spans" VALUES('0664105b4092689a08254e71016418d6','f3eccc023f90e71d','qaFlow','flow','{"traceId":"0664105b4092689a08254e71016418d6","id":"f3eccc023f90e71d","name":"qaFlow","kind":"flow","start":1798871273476717312,"end":1798871273559422204,"input":{"not":"text"},"error":"The input of ''qaFlow'' does not fit its schema. (root): Input should be a valid string. Got {\"not\":\"text\"}"}');
CREATE TABLE traces (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	started BIGINT NOT NULL, 
	ended BIGINT NOT NULL, 
	failed BOOLEAN NOT NULL, 
	label VARCHAR, 
	run_id VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "traces" VALUES('0664105b408766d7a02911a0ff68bcaa','qaFlow',1798871273474020307,1798871273476624683,0,'sample','20270102-062753-6b9151');
INSERT INTO "traces" VALUES('0664105b4087ac5504428688c57ffb4e','qaFlow',1798871273476756430,1798871273477360772,0,'sample','20270102-062753-6b9151');
INSERT INTO "traces" VALUES('0664105b4092689a08254e71016418d6','qaFlow',1798871273476717312,1798871273559422204,1,'sample','20270102-062753-6b9151');
CREATE TABLE watched (
	run_id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	trace_id VARCHAR NOT NULL, 
	started BIGINT NOT NULL, 
	PRIMARY KEY (run_id, position)
);
CREATE INDEX ix_dataset_examples_case ON dataset_examples (dataset_id, case_id);
CREATE INDEX ix_traces_started ON traces (started);
CREATE INDEX ix_arrivals_received ON arrivals (received);
CREATE INDEX ix_runs_created ON runs (created);
CREATE INDEX ix_watched_trace_id ON watched (trace_id);
COMMIT;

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
INSERT INTO "answers" VALUES('414d35d91a69ab1948338f1013377d19',1798867535720047344,'{"type":"boolean","probabilities":{"true":0.952819856015907,"false":0.04718014398409298},"evidence":"Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram."}');
INSERT INTO "answers" VALUES('d1abbe5bef43b369a3fb7371c16abfd0',1798867535720047344,'{"type":"boolean","probabilities":{"true":0.9925608787119934,"false":0.0074391212880066115},"evidence":"Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."}');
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
INSERT INTO "dataset_versions" VALUES('questions',1,'flow',NULL,3,1.79886753002731847759e+09,'Created, added 3');
INSERT INTO "dataset_versions" VALUES('questions',2,'flow',NULL,2,1.79886753087983369825e+09,'Removed 1');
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
INSERT INTO "labels" VALUES('d8a07cc7af324ac6cb0c06af556dba57','',1,'A sample label.',1.79886753702023696895e+09,'','20270102-052531-0334b7',0,'{"caseId":"en","input":"When is shipping free?","output":"Shipping is free for orders above Rp 300,000.","context":["Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."]}');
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
INSERT INTO "results" VALUES('20270102-052531-0334b7',0,'en',0,0,0,0,1,0,1.5,'[{"evaluator":"faithfulness","state":"scored","value":0.9925608787119934,"passed":true,"reason":"The context supports the claim.","details":{"claims":[{"text":"Shipping is free for orders above Rp 300,000.","start":0,"end":45,"probability":0.9925608787119934,"evidence":"Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."}],"supportedShare":1.0}},{"evaluator":"concise","state":"scored","value":true,"passed":true},{"evaluator":"deep_equal","state":"scored","value":false,"passed":false,"reason":"The output is \"Shipping is free for orders above Rp 300,000.\", expected \"Above Rp 300,000\"."}]','{"caseId":"en","input":"When is shipping free?","output":"Shipping is free for orders above Rp 300,000.","context":["Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."],"reference":"Above Rp 300,000","traceIds":["06640f7c3f5ff68478a3d0490e3cc0b0"],"tags":["en"]}');
INSERT INTO "results" VALUES('20270102-052531-0334b7',1,'id',0,0,0,0,0,0,0.0,'[{"evaluator":"faithfulness","state":"scored","value":0.952819856015907,"passed":true,"reason":"The context supports the claim.","details":{"claims":[{"text":"Pesanan grosir paling sedikit 10 kilogram.","start":0,"end":42,"probability":0.952819856015907,"evidence":"Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram."}],"supportedShare":1.0}},{"evaluator":"concise","state":"scored","value":true,"passed":true},{"evaluator":"deep_equal","state":"skipped","reason":"The case has no reference."}]','{"caseId":"id","input":"Berapa pesanan grosir paling sedikit?","output":"Pesanan grosir paling sedikit 10 kilogram.","context":["Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri."],"traceIds":["06640f7c3f6041d0fd89d420245a7704"],"metadata":{"channel":"chat"}}');
INSERT INTO "results" VALUES('20270102-052531-0334b7',2,'broken',0,0,1,1,0,0,0.0,'[{"evaluator":"faithfulness","state":"errored","reason":"Not scored, because the case has an error."},{"evaluator":"concise","state":"errored","reason":"Not scored, because the case has an error."},{"evaluator":"deep_equal","state":"errored","reason":"Not scored, because the case has an error."}]','{"caseId":"broken","input":{"not":"text"},"error":"The input of ''qaFlow'' does not fit its schema. (root): Input should be a valid string. Got {\"not\":\"text\"}","traceIds":["06640f7c3f66d7120bda09cb190a5c4c"]}');
CREATE TABLE run_cases (
	run_id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	repeat INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (run_id, position)
);
INSERT INTO "run_cases" VALUES('20270102-052531-0334b7',0,0,'{"input":"When is shipping free?","reference":"Above Rp 300,000","id":"en","tags":["en"]}');
INSERT INTO "run_cases" VALUES('20270102-052531-0334b7',1,0,'{"input":"Berapa pesanan grosir paling sedikit?","id":"id","metadata":{"channel":"chat"}}');
INSERT INTO "run_cases" VALUES('20270102-052531-0334b7',2,0,'{"input":{"not":"text"},"id":"broken"}');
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
INSERT INTO "runs" VALUES('20270102-052531-0334b7',1.79886753199254059796e+09,'flow','qaFlow','finished','{"kind":"flow","target":"qaFlow","targetVersion":"fc6cd00daf35","settings":{"app":"app","judge":"local","concurrency":null,"timeout":300.0,"retries":0,"cache":true,"reasons":false},"source":"questions@1","datasetId":"questions","datasetVersion":1,"casesDigest":"75f41a1f3d74603b","evaluators":[{"name":"faithfulness","identity":"ac891de8c7d6","version":"1","definition":"The probability that the context supports every claim of the answer.","threshold":0.5,"judge":"local","judgeIdentity":"local@d5ebca61aef2"},{"name":"concise","identity":"d189e3f843dc","version":"cd242c4c768b","definition":"The answer fits in a chat bubble."},{"name":"deep_equal","identity":"90ffc76972c0","version":"1","definition":"The output and the reference are the same JSON value. `true` is not `1`, `1.0` is, and key order is free."}],"label":"sample","maxSkipped":0.1}','{"judge":{},"app":{}}',3,3,NULL,'{"runId":"20270102-052531-0334b7","cases":3,"inferenceErrors":1,"metrics":{"faithfulness":{"scored":2,"skipped":0,"errored":1,"mean":0.9726903673639502,"interval":[0.3674336602321273,1.0],"passRate":1.0,"passInterval":[0.2902272522159687,1.0],"direction":"higher","uncertain":0,"escalated":0,"unstable":0,"labels":{},"skipReasons":{},"histogram":[0,0,0,0,0,0,0,0,0,2],"histogramRange":[0.0,1.0]},"concise":{"scored":2,"skipped":0,"errored":1,"mean":1.0,"interval":[0.2902272522159687,1.0],"passRate":1.0,"passInterval":[0.2902272522159687,1.0],"direction":"higher","uncertain":0,"escalated":0,"unstable":0,"labels":{},"skipReasons":{},"histogram":[0,0,0,0,0,0,0,0,0,2],"histogramRange":[0.0,1.0]},"deep_equal":{"scored":1,"skipped":1,"errored":1,"mean":0.0,"interval":[0.0,0.832500514520587],"passRate":0.0,"passInterval":[0.0,0.832500514520587],"direction":"higher","uncertain":0,"escalated":0,"unstable":0,"labels":{},"skipReasons":{"The case has no reference.":1},"histogram":[1,0,0,0,0,0,0,0,0,0],"histogramRange":[0.0,1.0]}},"status":"finished","repeats":1,"unfinished":0,"erroredCases":1,"failedCases":1,"uncertainCases":0,"usage":{"judge":{},"app":{}},"rag":null}',NULL,1.79886753572408795358e+09,0);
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
INSERT INTO "scores" VALUES('20270102-052531-0334b7','concise','',0,'scored',1.0,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-052531-0334b7','concise','',1,'scored',1.0,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-052531-0334b7','concise','',2,'errored',NULL,NULL,NULL,0,0);
INSERT INTO "scores" VALUES('20270102-052531-0334b7','deep_equal','',0,'scored',0.0,NULL,0,0,0);
INSERT INTO "scores" VALUES('20270102-052531-0334b7','deep_equal','',1,'skipped',NULL,'The case has no reference.',NULL,0,0);
INSERT INTO "scores" VALUES('20270102-052531-0334b7','deep_equal','',2,'errored',NULL,NULL,NULL,0,0);
INSERT INTO "scores" VALUES('20270102-052531-0334b7','faithfulness','',0,'scored',9.92560878711993388456e-01,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-052531-0334b7','faithfulness','',1,'scored',0.952819856015907,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-052531-0334b7','faithfulness','',2,'errored',NULL,NULL,NULL,0,0);
CREATE TABLE spans (
	trace_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (trace_id, id)
);
INSERT INTO "spans" VALUES('06640f7c3f5ff68478a3d0490e3cc0b0','ff9fa8fbc0f69fc0','qaFlow','flow','{"traceId":"06640f7c3f5ff68478a3d0490e3cc0b0","id":"ff9fa8fbc0f69fc0","name":"qaFlow","kind":"flow","start":1798867532079245047,"end":1798867532080762852,"input":"When is shipping free?","output":"Shipping is free for orders above Rp 300,000."}');
INSERT INTO "spans" VALUES('06640f7c3f5ff68478a3d0490e3cc0b0','be3f54ae6f6c4145','search','retriever','{"traceId":"06640f7c3f5ff68478a3d0490e3cc0b0","id":"be3f54ae6f6c4145","name":"search","kind":"retriever","parentId":"ff9fa8fbc0f69fc0","start":1798867532079262723,"end":1798867532080255895,"input":"When is shipping free?","output":[{"text":"Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia.","id":"en/delivery"}]}');
INSERT INTO "spans" VALUES('06640f7c3f5ff68478a3d0490e3cc0b0','141a2bbd29feb1f8','quote','step','{"traceId":"06640f7c3f5ff68478a3d0490e3cc0b0","id":"141a2bbd29feb1f8","name":"quote","kind":"step","parentId":"ff9fa8fbc0f69fc0","start":1798867532080319590,"end":1798867532080758826,"input":{"query":"When is shipping free?","passages":[{"text":"Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia.","id":"en/delivery"}]},"output":"Shipping is free for orders above Rp 300,000."}');
INSERT INTO "spans" VALUES('06640f7c3f6041d0fd89d420245a7704','1cc13fdcb9c678d0','qaFlow','flow','{"traceId":"06640f7c3f6041d0fd89d420245a7704","id":"1cc13fdcb9c678d0","name":"qaFlow","kind":"flow","start":1798867532080930863,"end":1798867532081622084,"input":"Berapa pesanan grosir paling sedikit?","output":"Pesanan grosir paling sedikit 10 kilogram."}');
INSERT INTO "spans" VALUES('06640f7c3f6041d0fd89d420245a7704','9f936cfb8c85793d','search','retriever','{"traceId":"06640f7c3f6041d0fd89d420245a7704","id":"9f936cfb8c85793d","name":"search","kind":"retriever","parentId":"1cc13fdcb9c678d0","start":1798867532080938774,"end":1798867532081315917,"input":"Berapa pesanan grosir paling sedikit?","output":[{"text":"Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","id":"id/kontak"},{"text":"Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri.","id":"id/pengiriman"}]}');
INSERT INTO "spans" VALUES('06640f7c3f6041d0fd89d420245a7704','b95cc80c93931610','quote','step','{"traceId":"06640f7c3f6041d0fd89d420245a7704","id":"b95cc80c93931610","name":"quote","kind":"step","parentId":"1cc13fdcb9c678d0","start":1798867532081340404,"end":1798867532081619861,"input":{"query":"Berapa pesanan grosir paling sedikit?","passages":[{"text":"Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","id":"id/kontak"},{"text":"Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri.","id":"id/pengiriman"}]},"output":"Pesanan grosir paling sedikit 10 kilogram."}');
INSERT INTO "spans" VALUES('06640f7c3f66d7120bda09cb190a5c4c','965dddaa129cca61','qaFlow','flow','{"traceId":"06640f7c3f66d7120bda09cb190a5c4c","id":"965dddaa129cca61","name":"qaFlow","kind":"flow","start":1798867532080859085,"end":1798867532234424469,"input":{"not":"text"},"error":"The input of ''qaFlow'' does not fit its schema. (root): Input should be a valid string. Got {\"not\":\"text\"}"}');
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
INSERT INTO "traces" VALUES('06640f7c3f5ff68478a3d0490e3cc0b0','qaFlow',1798867532079245047,1798867532080762852,0,'sample','20270102-052531-0334b7');
INSERT INTO "traces" VALUES('06640f7c3f6041d0fd89d420245a7704','qaFlow',1798867532080930863,1798867532081622084,0,'sample','20270102-052531-0334b7');
INSERT INTO "traces" VALUES('06640f7c3f66d7120bda09cb190a5c4c','qaFlow',1798867532080859085,1798867532234424469,1,'sample','20270102-052531-0334b7');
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

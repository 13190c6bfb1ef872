BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE answers (
	"key" VARCHAR NOT NULL, 
	created BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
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
	created DOUBLE NOT NULL, readout BLOB, 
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
INSERT INTO "dataset_examples" VALUES('questions',0,1,2,'en',NULL,'{"input":"When is shipping free?","reference":"Above Rp 300,000","id":"en"}');
INSERT INTO "dataset_examples" VALUES('questions',1,1,NULL,'id',NULL,'{"input":"Berapa pesanan grosir paling sedikit?","id":"id","tags":["id"]}');
INSERT INTO "dataset_examples" VALUES('questions',2,1,NULL,'broken',NULL,'{"input":{"not":"text","at":"all"},"id":"broken","metadata":{"channel":"chat"}}');
CREATE TABLE dataset_versions (
	dataset_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	type VARCHAR NOT NULL, 
	target VARCHAR, 
	size BIGINT NOT NULL, 
	updated DOUBLE NOT NULL, 
	change VARCHAR NOT NULL, details TEXT, 
	PRIMARY KEY (dataset_id, version)
);
INSERT INTO "dataset_versions" VALUES('questions',1,'flow',NULL,3,1.79890057904938602444e+09,'Created, added 3',NULL);
INSERT INTO "dataset_versions" VALUES('questions',2,'flow',NULL,2,1.7989005826483693123e+09,'Removed 1',NULL);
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
	labeller VARCHAR NOT NULL, 
	settles BOOLEAN NOT NULL, 
	passed BOOLEAN NOT NULL, 
	note TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	queue VARCHAR NOT NULL, 
	run_id VARCHAR, 
	position BIGINT, 
	seen TEXT NOT NULL, 
	CONSTRAINT pk_labels PRIMARY KEY (output_key, metric, labeller, settles)
);
INSERT INTO "labels" VALUES('42e22b103612709909787822499ece82','','first',0,1,'A sample label.',1.79890060190968894965e+09,'','20270102-143626-95a5d0',0,'{"caseId":"en","input":"When is shipping free?","output":"Great question! 😊 Shipping is free for orders above Rp 300,000. Anything else I can help with?","context":["Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."]}');
INSERT INTO "labels" VALUES('42e22b103612709909787822499ece82','','second',0,0,'',1.79890060190968894965e+09,'','20270102-143626-95a5d0',0,'{"caseId":"en","input":"When is shipping free?","output":"Great question! 😊 Shipping is free for orders above Rp 300,000. Anything else I can help with?","context":["Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."]}');
INSERT INTO "labels" VALUES('42e22b103612709909787822499ece82','','second',1,1,'',1.79890060190968894965e+09,'','20270102-143626-95a5d0',0,'{"caseId":"en","input":"When is shipping free?","output":"Great question! 😊 Shipping is free for orders above Rp 300,000. Anything else I can help with?","context":["Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."]}');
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
	sample TEXT NOT NULL, seconds DOUBLE, app_cost DOUBLE, judge_cost DOUBLE, 
	PRIMARY KEY (run_id, position)
);
INSERT INTO "results" VALUES('20270102-143626-95a5d0',2,'broken',0,0,1,1,0,0,0.0,'[{"evaluator":"token_f1","state":"errored","reason":"Not scored, because the case has an error."},{"evaluator":"concise","state":"errored","reason":"Not scored, because the case has an error."}]','{"caseId":"broken","input":{"not":"text","at":"all"},"error":"The input of ''qaFlow'' does not fit its schema. (root): Input should be a valid string. Got {\"not\":\"text\",\"at\":\"all\"}","traceIds":["0664172f0d9935a0964af3b97ef13a12"],"metadata":{"channel":"chat"}}',0.05714432,NULL,NULL);
INSERT INTO "results" VALUES('20270102-143626-95a5d0',0,'en',0,0,0,0,1,0,1.18421052631578938019e+00,'[{"evaluator":"token_f1","state":"scored","value":0.3157894736842105,"passed":false,"reason":"Precision 0.19, recall 1.00."},{"evaluator":"concise","state":"scored","value":true,"passed":true}]','{"caseId":"en","input":"When is shipping free?","output":"Great question! 😊 Shipping is free for orders above Rp 300,000. Anything else I can help with?","context":["Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia."],"reference":"Above Rp 300,000","traceIds":["5aee1beea399bba65cb099d99b0b7cb9"]}',0.206160666,NULL,NULL);
INSERT INTO "results" VALUES('20270102-143626-95a5d0',1,'id',0,0,0,0,0,0,0.0,'[{"evaluator":"token_f1","state":"skipped","reason":"The case has no reference."},{"evaluator":"concise","state":"scored","value":true,"passed":true}]','{"caseId":"id","input":"Berapa pesanan grosir paling sedikit?","output":"Halo kak! Pesanan grosir paling sedikit 10 kg. Ada lagi yang bisa dibantu? 🙏","context":["Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri."],"traceIds":["3cc8b116020cf9156347ed0dabaa2117"],"tags":["id"]}',0.019418513,NULL,NULL);
CREATE TABLE run_cases (
	run_id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	repeat INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (run_id, position)
);
INSERT INTO "run_cases" VALUES('20270102-143626-95a5d0',0,0,'{"input":"When is shipping free?","reference":"Above Rp 300,000","id":"en"}');
INSERT INTO "run_cases" VALUES('20270102-143626-95a5d0',1,0,'{"input":"Berapa pesanan grosir paling sedikit?","id":"id","tags":["id"]}');
INSERT INTO "run_cases" VALUES('20270102-143626-95a5d0',2,0,'{"input":{"not":"text","at":"all"},"id":"broken","metadata":{"channel":"chat"}}');
CREATE TABLE run_sheets (
	run_id VARCHAR NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (run_id)
);
INSERT INTO "run_sheets" VALUES('20270102-143626-95a5d0',X'8AA9706F736974696F6E7392A171C418000000000000000001000000000000000200000000000000A76572726F726564C403000001AA756E616E737765726564C403000001A76469676573747387A26964C418A92AE1644E025F80EE19384B32F2FDD996B1B4E5038868DEA46E616D65C418A92AE1644E025F80EE19384B32F2FDD996B1B4E5038868DEA5696E707574C41817C01864B236E9625C14271D35B952B1CE8931B9C3FA385AA97265666572656E6365C418244CE73D226B267B00000000000000000000000000000000A7636F6E74657874C4189AB432448274AB4E04D1A193184DB1270000000000000000A66F7574707574C418070BBE27CCD38A7AF8CEFD44B5A344400000000000000000A86D65746164617461C418000000000000000000000000000000007475FF5E8FAB0FB3A667726F75707382A374616781A2696492A149C40401000000A76368616E6E656C81A46368617492A149C40402000000A76D65747269637382A8746F6B656E5F663189A4696E666F85A46E616D65A8746F6B656E5F6631A86964656E74697479AC643137333363613433613961A776657273696F6EA132AA646566696E6974696F6ED9A8546865204631206F662074686520776F726473207468617420746865206F757470757420736861726573207769746820746865207265666572656E63652C20696E20616E79206F726465722E0A0A436173652C2070756E6374756174696F6E20616E6420456E676C6973682061727469636C657320646F206E6F7420636F756E742E2041206E756D6265722073756368206173202D31302E303030206973206F6E6520776F72642EA97468726573686F6C64CB3FE0000000000000A6737461746573C403040102A676616C75657392A164C4185E43790DE535D43F000000000000F87F000000000000F87FA9756E6365727461696EC403000000A9657363616C61746564C403000000A66C6162656C7380AC736B69705F726561736F6E7381BA546865206361736520686173206E6F207265666572656E63652E01A56D6978656400AB69735F7175616E74697479C2A7636F6E6369736589A4696E666F84A46E616D65A7636F6E63697365A86964656E74697479AC643138396533663834336463A776657273696F6EAC636432343263346337363862AA646566696E6974696F6ED92154686520616E73776572206669747320696E2061206368617420627562626C652EA6737461746573C403050502A676616C75657392A164C418000000000000F03F000000000000F03F000000000000F87FA9756E6365727461696EC403000000A9657363616C61746564C403000000A66C6162656C7380AC736B69705F726561736F6E7380A56D6978656400AB69735F7175616E74697479C2A76C6174656E637989A4696E666F83A46E616D65A76C6174656E6379A86964656E74697479A0A9646972656374696F6EA56C6F776572A6737461746573C403030303A676616C75657392A164C418AA8518037963CA3F487A165972E2933F8CB41A330542AD3FA9756E6365727461696EC403000000A9657363616C61746564C403000000A66C6162656C7380AC736B69705F726561736F6E7380A56D6978656400AB69735F7175616E74697479C3A4636F737489A4696E666F83A46E616D65A4636F7374A86964656E74697479A0A9646972656374696F6EA56C6F776572A6737461746573C403000002A676616C75657392A164C418000000000000F87F000000000000F87F000000000000F87FA9756E6365727461696EC403000000A9657363616C61746564C403000000A66C6162656C7380AC736B69705F726561736F6E7380A56D6978656400AB69735F7175616E74697479C3A56361736573C0A96F726967696E616C73C0');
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
INSERT INTO "runs" VALUES('20270102-143626-95a5d0',1798900586.70418,'flow','qaFlow','finished','{"target":"qaFlow","targetVersion":"ed9628755385","providersDigest":"f48212d320c4","settings":{"app":"app","judge":"local","concurrency":null,"timeout":300.0,"retries":0,"cache":true,"reasons":false},"source":"questions@1","datasetId":"questions","datasetVersion":1,"casesDigest":"e73e3aabb6784705","evaluators":[{"name":"token_f1","identity":"d1733ca43a9a","version":"2","definition":"The F1 of the words that the output shares with the reference, in any order.\n\nCase, punctuation and English articles do not count. A number such as -10.000 is one word.","threshold":0.5},{"name":"concise","identity":"d189e3f843dc","version":"cd242c4c768b","definition":"The answer fits in a chat bubble."}],"label":"sample","maxSkipped":0.1}','{"judge":{},"app":{}}',3,3,NULL,'{"runId":"20270102-143626-95a5d0","cases":3,"inferenceErrors":1,"metrics":{"token_f1":{"scored":1,"skipped":1,"errored":1,"mean":0.3157894736842105,"interval":[0.0,1.0],"passRate":0.0,"passInterval":[0.0,0.832500514520587],"direction":"higher","uncertain":0,"escalated":0,"unstable":0,"verdicts":1,"mixed":0,"labels":{},"skipReasons":{"The case has no reference.":1},"histogram":[0,0,0,1,0,0,0,0,0,0],"histogramRange":[0.0,1.0],"distinct":null},"concise":{"scored":2,"skipped":0,"errored":1,"mean":1.0,"interval":[0.2902272522159687,1.0],"passRate":1.0,"passInterval":[0.2902272522159687,1.0],"direction":"higher","uncertain":0,"escalated":0,"unstable":0,"verdicts":2,"mixed":0,"labels":{},"skipReasons":{},"histogram":[0,0,0,0,0,0,0,0,0,2],"histogramRange":[0.0,1.0],"distinct":null}},"status":"finished","repeats":1,"unfinished":0,"erroredCases":1,"failedCases":1,"uncertainCases":0,"copies":0,"usage":{"judge":{},"app":{}},"latency":{"total":0.282723499,"mean":0.09424116633333333,"p50":0.05714432,"p95":0.19125903139999997},"cost":null,"rag":null}',NULL,1.79890059679168176653e+09,0);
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
INSERT INTO "scores" VALUES('20270102-143626-95a5d0','concise','',0,'scored',1.0,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-143626-95a5d0','concise','',1,'scored',1.0,NULL,1,0,0);
INSERT INTO "scores" VALUES('20270102-143626-95a5d0','concise','',2,'errored',NULL,NULL,NULL,0,0);
INSERT INTO "scores" VALUES('20270102-143626-95a5d0','token_f1','',0,'scored',3.15789473684210508785e-01,NULL,0,0,0);
INSERT INTO "scores" VALUES('20270102-143626-95a5d0','token_f1','',1,'skipped',NULL,'The case has no reference.',NULL,0,0);
INSERT INTO "scores" VALUES('20270102-143626-95a5d0','token_f1','',2,'errored',NULL,NULL,NULL,0,0);
CREATE TABLE spans (
	trace_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (trace_id, id)
);
INSERT INTO "spans" VALUES('5aee1beea399bba65cb099d99b0b7cb9','b39fa383754f74b0','qaFlow','flow','{"traceId":"5aee1beea399bba65cb099d99b0b7cb9","id":"b39fa383754f74b0","name":"qaFlow","kind":"flow","start":1798900596503332548,"end":1798900596709493214,"input":"When is shipping free?","output":"Great question! 😊 Shipping is free for orders above Rp 300,000. Anything else I can help with?"}');
INSERT INTO "spans" VALUES('5aee1beea399bba65cb099d99b0b7cb9','600fb756991a29a0','search','retriever','{"traceId":"5aee1beea399bba65cb099d99b0b7cb9","id":"600fb756991a29a0","name":"search","kind":"retriever","parentId":"b39fa383754f74b0","start":1798900596636331328,"end":1798900596637418430,"input":"When is shipping free?","output":[{"text":"Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia.","id":"en/delivery"}]}');
INSERT INTO "spans" VALUES('5aee1beea399bba65cb099d99b0b7cb9','53e9ea283c4bb322','reword','step','{"traceId":"5aee1beea399bba65cb099d99b0b7cb9","id":"53e9ea283c4bb322","name":"reword","kind":"step","parentId":"b39fa383754f74b0","start":1798900596708453193,"end":1798900596709284182,"input":{"query":"When is shipping free?","passages":[{"text":"Delivery within Java takes two to three working days. Delivery to other islands takes up to seven working days. Shipping is free for orders above Rp 300,000. The shop does not ship outside Indonesia.","id":"en/delivery"}]},"output":"Great question! 😊 Shipping is free for orders above Rp 300,000. Anything else I can help with?"}');
INSERT INTO "spans" VALUES('3cc8b116020cf9156347ed0dabaa2117','bbfd99ef20a7fd7a','qaFlow','flow','{"traceId":"3cc8b116020cf9156347ed0dabaa2117","id":"bbfd99ef20a7fd7a","name":"qaFlow","kind":"flow","start":1798900596709750157,"end":1798900596729168670,"input":"Berapa pesanan grosir paling sedikit?","output":"Halo kak! Pesanan grosir paling sedikit 10 kg. Ada lagi yang bisa dibantu? 🙏"}');
INSERT INTO "spans" VALUES('3cc8b116020cf9156347ed0dabaa2117','7922521ef2780988','search','retriever','{"traceId":"3cc8b116020cf9156347ed0dabaa2117","id":"7922521ef2780988","name":"search","kind":"retriever","parentId":"bbfd99ef20a7fd7a","start":1798900596709824588,"end":1798900596710354298,"input":"Berapa pesanan grosir paling sedikit?","output":[{"text":"Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","id":"id/kontak"},{"text":"Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri.","id":"id/pengiriman"}]}');
INSERT INTO "spans" VALUES('3cc8b116020cf9156347ed0dabaa2117','68810017fb78bf52','reword','step','{"traceId":"3cc8b116020cf9156347ed0dabaa2117","id":"68810017fb78bf52","name":"reword","kind":"step","parentId":"bbfd99ef20a7fd7a","start":1798900596710523350,"end":1798900596728896894,"input":{"query":"Berapa pesanan grosir paling sedikit?","passages":[{"text":"Layanan pelanggan buka pukul 08.00 sampai 17.00, dari Senin sampai Sabtu. Pesanan grosir paling sedikit 10 kilogram.","id":"id/kontak"},{"text":"Pengiriman di Pulau Jawa memakan waktu dua sampai tiga hari kerja. Pengiriman ke pulau lain memakan waktu paling lama tujuh hari kerja. Ongkos kirim gratis untuk pesanan di atas Rp 300.000. Toko tidak melayani pengiriman ke luar negeri.","id":"id/pengiriman"}]},"output":"Halo kak! Pesanan grosir paling sedikit 10 kg. Ada lagi yang bisa dibantu? 🙏"}');
INSERT INTO "spans" VALUES('0664172f0d9935a0964af3b97ef13a12','44158ae471e69b37','qaFlow','flow','{"traceId":"0664172f0d9935a0964af3b97ef13a12","id":"44158ae471e69b37","name":"qaFlow","kind":"flow","start":1798900596709693362,"end":1798900596766837682,"input":{"not":"text","at":"all"},"error":"The input of ''qaFlow'' does not fit its schema. (root): Input should be a valid string. Got {\"not\":\"text\",\"at\":\"all\"}"}');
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
INSERT INTO "traces" VALUES('5aee1beea399bba65cb099d99b0b7cb9','qaFlow',1798900596503332548,1798900596709493214,0,'sample','20270102-143626-95a5d0');
INSERT INTO "traces" VALUES('3cc8b116020cf9156347ed0dabaa2117','qaFlow',1798900596709750157,1798900596729168670,0,'sample','20270102-143626-95a5d0');
INSERT INTO "traces" VALUES('0664172f0d9935a0964af3b97ef13a12','qaFlow',1798900596709693362,1798900596766837682,1,'sample','20270102-143626-95a5d0');
CREATE TABLE watched (
	run_id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	trace_id VARCHAR NOT NULL, 
	started BIGINT NOT NULL, 
	PRIMARY KEY (run_id, position)
);
CREATE INDEX ix_arrivals_received ON arrivals (received);
CREATE INDEX ix_dataset_examples_case ON dataset_examples (dataset_id, case_id);
CREATE INDEX ix_runs_created ON runs (created);
CREATE INDEX ix_traces_started ON traces (started);
CREATE INDEX ix_watched_trace_id ON watched (trace_id);
COMMIT;

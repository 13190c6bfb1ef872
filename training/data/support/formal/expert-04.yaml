# Model-written and model-labelled.
- domain: "clinical nutrition"
  language: en
  context:
    - "Refeeding syndrome describes the shifts in fluid and electrolytes that may follow the reintroduction of nutrition after prolonged starvation. Carbohydrate intake stimulates insulin release, which drives phosphate, potassium and magnesium into cells. Hypophosphataemia is the biochemical hallmark and usually appears within 72 hours. Consequences include arrhythmia, respiratory muscle weakness and confusion. Patients with anorexia nervosa, chronic alcohol misuse or negligible intake for more than ten days are at high risk. In these patients feeding should begin at no more than 10 kcal/kg per day and be increased over four to seven days. Thiamine should be given before feeding starts, since demand for it rises with glucose metabolism. Electrolytes should be measured daily during the first week and replaced as needed; feeding need not be delayed until they are normal."
  answers:
    - user: "How should I restart nutrition in a severely malnourished inpatient?"
      uses: [0]
      reply: "For a high-risk inpatient, the approach is to start with few calories and [[work upward gradually over as much as a week=>favour the enteral route]]."
    - user: "Why do electrolytes fall on refeeding?"
      uses: [0]
      reply: "The fall occurs because [[the insulin surge prompted by carbohydrate moves these minerals out of the blood and into cells=>insulin drives phosphate into cells and increases its loss in urine]]."
    - user: "Which patients should be flagged for refeeding risk?"
      uses: [0]
      reply: "[[People who have eaten almost nothing for over ten days=>Patients who have had bariatric surgery]] should be flagged, as should those with anorexia nervosa or long-term heavy drinking."
    - user: "What complications should the ward team watch for?"
      uses: [0]
      reply: "The team should be alert to disturbed heart rhythm, [[weakened breathing muscles=>seizures, haemolysis]] and altered mental state."
    - user: "What is the role of vitamins in preventing refeeding complications?"
      uses: [0]
      reply: "Thiamine is supplied ahead of the first feed, [[as the body needs more of it once it is processing glucose=>usually by the intravenous route]]."
    - user: "How should these patients be monitored?"
      uses: [0]
      reply: "In addition, [[daily electrolyte checks over the first week allow deficits to be corrected while feeding goes on=>close teamwork between dietitians and physicians is key to good outcomes]]."
- domain: "property law"
  language: en
  context:
    - "A claimant to title by adverse possession must show possession that is actual, open and notorious, exclusive, hostile and continuous for the statutory period. Hostility does not import ill will; it means only that the possession is without the owner's permission. Seasonal use may be continuous if it accords with the use an ordinary owner would make of similar land. Successive occupants may tack their periods together provided they are in privity, as by deed or inheritance."
    - "The limitation period does not run against an owner who was a minor or of unsound mind when the adverse possession began, until the disability ends. Land held by the government for public use is generally immune. Some states further require that the claimant have paid the property taxes throughout the period."
  answers:
    - user: "Can a client who only used a lakeside lot in summer claim adverse possession?"
      uses: [0, 1]
      reply: "Summer-only occupation is not necessarily fatal to the claim, so long as [[that is how a typical owner would treat comparable property=>the client has fenced or improved the land]]."
    - user: "What defences are open to a record owner?"
      uses: [0, 1]
      reply: "[[Showing that the occupier was there with consent=>Posting a written notice on the land]] defeats the claim, because the possession is then not hostile."
    - user: "Can a buyer count the seller's years of occupation?"
      uses: [0, 1]
      reply: "A buyer can add the seller's years to their own where the two are legally linked, for example through [[a conveyance by deed=>a deed or an oral lease]]."
    - user: "How do the requirements vary between states?"
      uses: [0, 1]
      reply: "Certain states also insist that the occupier [[has kept up the tax payments on the land for the whole time=>has paid the taxes and acted in good faith]]."
    - user: "When is the limitation period suspended?"
      uses: [0, 1]
      reply: "Time is held back for owners who were [[under age or mentally incapable=>minors or in prison]] at the outset, and starts once that condition ceases."
    - user: "What should practitioners bear in mind about the doctrine?"
      uses: [0, 1]
      reply: "It is also worth remembering that [[such claims usually cannot succeed against state land devoted to public purposes=>the doctrine exists to encourage the productive use of land]]."
- domain: "soil science"
  language: en
  context:
    - "We synthesised 64 field trials comparing no-till with conventional ploughing in temperate cereal systems. No-till increased soil organic carbon in the upper 10 cm, but stocks at 20 to 40 cm were lower, and no significant difference remained when the whole profile was considered. Aggregate stability and earthworm abundance were consistently greater under no-till. Yields declined by 5% on average, with the penalty concentrated in the first three years and largely absent where residues were retained and crops rotated. In dry climates no-till yields matched or exceeded those of ploughed plots. Nitrous oxide emissions rose on poorly drained soils. Only eleven trials ran for more than twenty years. We conclude that shallow sampling has led to overestimates of the mitigation potential of no-till, although its benefits for soil structure are well founded."
  answers:
    - user: "Is no-till a credible carbon sequestration strategy?"
      uses: [0]
      reply: "The evidence suggests that no-till mostly [[changes where carbon sits in the profile, with little effect on the total=>stores carbon by slowing microbial decomposition]]."
    - user: "What co-benefits does no-till offer cereal growers?"
      uses: [0]
      reply: "Cereal growers can expect [[more stable soil aggregates=>lower fuel bills]] along with larger earthworm populations."
    - user: "How can the yield penalty be managed?"
      uses: [0]
      reply: "[[Leaving residues in the field=>Adding starter nitrogen]] and rotating crops can all but remove the loss, which falls mainly in the early seasons."
    - user: "Where is no-till most appropriate?"
      uses: [0]
      reply: "Site conditions matter, since the practice yields well in dry regions but [[can release more nitrous oxide where drainage is bad=>encourages slugs on poorly drained soils]]."
    - user: "What are the weaknesses in the evidence on tillage?"
      uses: [0]
      reply: "One weakness is that [[studies which look only at the topsoil tend to exaggerate the climate benefit=>laboratories measure soil organic carbon by different methods]]."
    - user: "What does the literature imply for agricultural policy?"
      uses: [0]
      reply: "Overall, [[the case for no-till is firmer on soil structure than it is on climate mitigation=>adoption of no-till depends on a range of economic and social factors]]."
- domain: "database engineering"
  language: en
  context:
    - "A log-structured merge tree buffers incoming writes in a sorted in-memory table, after appending them to a write-ahead log for recovery. When the table fills, it is flushed to disk as an immutable sorted file. Because disk writes are sequential, write throughput is typically higher than in a B-tree, which updates pages in place. A read may need to consult several files; Bloom filters let the engine skip those that cannot contain the key, though they do not help range scans. Deletions are recorded as tombstones. Background compaction merges files and discards obsolete values. Levelled compaction keeps space overhead low at the cost of rewriting data more often, whereas size-tiered compaction does the reverse. If compaction falls behind the incoming write rate, the engine may stall writes, producing spikes in tail latency."
  answers:
    - user: "Why choose an LSM engine for an ingest-heavy workload?"
      uses: [0]
      reply: "For ingest-heavy workloads, LSM engines usually outpace B-trees because they [[write to disk in sequence instead of modifying existing pages=>write sequentially and need fewer locks]]."
    - user: "How is read performance kept acceptable?"
      uses: [0]
      reply: "[[Bloom filters=>Block caches and Bloom filters]] spare the engine from opening irrelevant files when it looks up a single key."
    - user: "Which compaction strategy should I select?"
      uses: [0]
      reply: "The size-tiered option [[trades extra disk usage for less frequent rewriting=>is the default in most wide-column stores]], unlike the levelled one."
    - user: "What causes latency spikes in LSM stores?"
      uses: [0]
      reply: "Spikes can arise when [[background merging cannot keep pace and new writes are held up=>compaction evicts hot data from the page cache]]."
    - user: "How is durability achieved?"
      uses: [0]
      reply: "Each write goes first to a log, [[which makes recovery possible=>which is replicated to peers]], and only then into the in-memory table."
    - user: "How are deletes handled?"
      uses: [0]
      reply: "A delete is stored as a marker called a tombstone, and outdated values are cleared [[later on, when files are merged in the background=>after a configurable grace period]]."
- domain: "occupational hygiene"
  language: en
  context:
    - "Respirable crystalline silica is released when workers cut, grind or drill concrete, brick and stone. Inhaled particles can cause silicosis, an incurable scarring of the lungs, and also raise the risk of lung cancer and kidney disease. Employers must keep exposure at or below 50 micrograms per cubic metre, averaged over an eight-hour shift. Engineering controls, such as water delivered to the blade or local exhaust ventilation, are the primary means of compliance. Respirators are permitted only where such controls cannot reduce exposure sufficiently. Dry sweeping is prohibited where a feasible alternative exists. Each employer must keep a written exposure control plan and name a competent person to implement it. Workers required to wear a respirator on 30 or more days a year must be offered medical examinations, including chest X-rays and lung function tests, every three years."
  answers:
    - user: "Can a contractor rely on masks alone for silica?"
      uses: [0]
      reply: "Respirators are [[a fallback for cases in which wet cutting or extraction is not enough=>often ineffective because workers wear them wrongly]]."
    - user: "What health outcomes are tied to silica dust?"
      uses: [0]
      reply: "Beyond permanent lung scarring, exposed workers face higher odds of [[kidney disorders=>tuberculosis]] and lung cancer."
    - user: "What administrative duties fall on the employer?"
      uses: [0]
      reply: "The employer has to document how exposure will be controlled and [[put a capable individual in charge of carrying that out=>review the plan every year]]."
    - user: "What does medical surveillance involve?"
      uses: [0]
      reply: "Those who must use respirators for at least 30 days annually are entitled to three-yearly check-ups [[with chest imaging and breathing tests=>at the employer's expense]]."
    - user: "Which site tasks generate the hazard?"
      uses: [0]
      reply: "[[Cutting, drilling and grinding=>Sandblasting and tunnelling]] can send fine silica into the air when the material is masonry or concrete."
    - user: "How can housekeeping on site be improved?"
      uses: [0]
      reply: "On site, [[dust must not be swept up dry if another method is practicable=>a strong safety culture goes a long way towards reducing exposure]]."
- domain: "ekologi pesisir"
  language: id
  context:
    - "Hutan mangrove meredam energi gelombang, menahan sedimen, dan menjadi daerah asuhan bagi ikan serta udang. Sebagian besar karbonnya tersimpan di dalam tanah, karena kondisi miskin oksigen memperlambat penguraian bahan organik. Di Indonesia, penyebab utama hilangnya mangrove adalah konversi menjadi tambak. Banyak proyek rehabilitasi gagal karena bibit Rhizophora ditanam secara monokultur di dataran lumpur yang terlalu lama tergenang. Pendekatan restorasi ekologis mendahulukan pemulihan aliran pasang surut, misalnya dengan membuka tanggul tambak terlantar, sehingga propagul dapat tumbuh secara alami. Penanaman hanya dianjurkan apabila sumber benih alami tidak tersedia. Kajian di dua belas lokasi menunjukkan bahwa kejelasan hak atas lahan dan keterlibatan warga berkaitan dengan tingkat keberhasilan yang lebih tinggi. Pemantauan disarankan berlangsung sekurang-kurangnya lima tahun."
  answers:
    - user: "Mengapa rehabilitasi mangrove sering tidak berhasil?"
      uses: [0]
      reply: "Kegagalan kerap berpangkal pada penanaman satu jenis saja di lokasi yang [[terendam air terlalu lama=>banyak hama teritip]]."
    - user: "Apa saja jasa ekosistem mangrove?"
      uses: [0]
      reply: "Mangrove melemahkan ombak, [[menyediakan tempat tumbuh bagi anakan ikan=>menyaring logam berat]], dan memerangkap endapan."
    - user: "Bagaimana memulihkan bekas tambak?"
      uses: [0]
      reply: "Pada bekas tambak, langkah awalnya ialah [[mengembalikan keluar-masuknya air laut agar mangrove tumbuh sendiri=>membuka tanggul dan mengapur tanah yang masam]]."
    - user: "Faktor sosial apa yang berpengaruh?"
      uses: [0]
      reply: "[[Status lahan yang pasti=>Insentif ekowisata]] serta partisipasi masyarakat cenderung sejalan dengan hasil restorasi yang lebih baik."
    - user: "Mengapa cadangan karbon mangrove berada di tanah?"
      uses: [0]
      reply: "Karbon menumpuk di tanah karena bahan organik lambat terurai [[ketika oksigen sangat terbatas=>pada salinitas tinggi]]."
    - user: "Apa rekomendasi bagi pengelola program?"
      uses: [0]
      reply: "Selain itu, pengelola sebaiknya [[terus mengikuti perkembangan lokasi selama minimal lima tahun=>memperkuat koordinasi antarlembaga]]."

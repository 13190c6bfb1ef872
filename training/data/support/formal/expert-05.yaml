# Model-written and model-labelled.
- domain: "monetary economics"
  language: en
  context:
    - "When the policy rate is near its lower bound, a central bank may buy long-dated government bonds with newly created reserves. Such purchases are thought to work through two main channels. By reducing the supply of safe long-term assets, they compress term premia and push investors towards corporate bonds and equities. They also signal that short rates will remain low. Event studies find the largest effects on yields for programmes announced during market stress; later rounds had smaller effects. Estimates of the impact on output and inflation are much less certain, because the counterfactual cannot be observed. Higher asset prices benefit wealthier households disproportionately, although stronger employment helps those on low incomes. The central bank may incur losses when rates subsequently rise, since it pays interest on reserves while holding fixed-coupon bonds."
  answers:
    - user: "How does quantitative easing reach the wider economy?"
      uses: [0]
      reply: "With fewer safe long bonds to hold, investors are nudged into [[shares and company debt=>equities and foreign currencies]]."
    - user: "Does QE have diminishing returns?"
      uses: [0]
      reply: "[[Purchases unveiled when markets were in turmoil moved yields the most=>Banks hoarded the new reserves instead of lending]], and subsequent programmes achieved less."
    - user: "What are the distributional effects of asset purchases?"
      uses: [0]
      reply: "The effects cut both ways, as the rich gain most from rising asset values while [[poorer households benefit from a better job market=>pensioners lose income on their savings]]."
    - user: "What risks does QE pose to the central bank?"
      uses: [0]
      reply: "A later rise in rates can leave the bank with losses, [[because its bond income is fixed while it owes interest on reserves=>which may weaken its political independence]]."
    - user: "How confident can we be about the macroeconomic impact?"
      uses: [0]
      reply: "That said, [[the effect on growth and prices is hard to pin down, as nobody sees what would have happened otherwise=>monetary policy works best when it is coordinated with fiscal policy]]."
    - user: "What role do expectations play?"
      uses: [0]
      reply: "Bond buying also [[tells markets to expect low short-term rates to persist=>boosts consumer confidence]], in addition to squeezing term premia."
- domain: "archaeological dating"
  language: en
  context:
    - "Radiocarbon dating measures the decay of carbon-14 in organic remains and is useful to about 50,000 years. Because atmospheric carbon-14 has varied, results must be calibrated against records such as tree rings. Plateaus in the calibration curve can spread a precise measurement across several centuries. Marine organisms, and people who ate them, appear too old because ocean carbon is depleted in the isotope."
    - "Charcoal from long-lived trees may predate the event of interest by centuries, so short-lived samples such as seeds are preferred. Small amounts of modern contamination make very old samples seem much younger. Accelerator mass spectrometry requires only milligrams of material. Bayesian models that incorporate the stratigraphic order of samples can considerably narrow the resulting date ranges."
  answers:
    - user: "Which samples should I submit from a hearth?"
      uses: [0, 1]
      reply: "[[Seeds and similar short-lived material=>Seeds and articulated bones]] should be favoured, since wood from old trees can be centuries earlier than the fire itself."
    - user: "Why might coastal burials give odd dates?"
      uses: [0, 1]
      reply: "A diet rich in seafood can make human remains seem older than they are, [[as the sea's carbon holds less carbon-14=>which nitrogen isotopes can reveal]]."
    - user: "How can I tighten a site chronology?"
      uses: [0, 1]
      reply: "A site chronology can be sharpened by [[feeding the sequence of layers into a Bayesian analysis=>cross-checking against pottery styles]]."
    - user: "Why is calibration necessary?"
      uses: [0, 1]
      reply: "Raw results need correcting because the level of carbon-14 in the air [[has not stayed constant over time=>varies with solar activity]]."
    - user: "What are the advantages of AMS?"
      uses: [0, 1]
      reply: "The accelerator technique [[can work with a very small quantity of the sample=>is faster and needs only milligrams]]."
    - user: "What problems affect Palaeolithic dates?"
      uses: [0, 1]
      reply: "For the most ancient material, [[even a trace of recent carbon can produce an age that is far too young=>careful interpretation by experienced specialists is essential]]."
- domain: "veterinary medicine"
  language: en
  context:
    - "Chronic kidney disease is common in older cats and is irreversible. Owners typically notice increased thirst, weight loss and poor appetite. Staging is based on blood creatinine measured on at least two occasions in a well-hydrated patient, with substaging by proteinuria and blood pressure. SDMA may rise earlier than creatinine and is less affected by loss of muscle. Diets restricted in phosphorus and protein have been shown to prolong survival and reduce uraemic crises; they should be introduced over several weeks, and not during hospitalisation, to avoid food aversion. Phosphate binders are added if diet alone fails to control serum phosphate. Hypertension, which can damage the retina and brain, is usually treated with amlodipine. Some owners can be taught to give subcutaneous fluids at home to cats that become repeatedly dehydrated."
  answers:
    - user: "What is the evidence for renal diets in cats?"
      uses: [0]
      reply: "Cats fed a diet [[low in protein and phosphorus=>low in phosphorus and rich in omega-3]] tend to live longer and suffer fewer uraemic episodes."
    - user: "How do I detect feline kidney disease early?"
      uses: [0]
      reply: "[[SDMA can be a useful marker in thin, poorly muscled cats=>Ultrasound can reveal small, irregular kidneys]], and changes may be seen before creatinine goes up."
    - user: "Why measure blood pressure in these patients?"
      uses: [0]
      reply: "Blood pressure matters because it informs substaging and, when raised, can harm the [[eyes=>heart]] and brain."
    - user: "How do I get a cat to accept the new food?"
      uses: [0]
      reply: "Acceptance is helped by [[making the switch slowly and avoiding doing so while the cat is an inpatient=>warming the food and introducing it over several weeks]]."
    - user: "What can owners do at home?"
      uses: [0]
      reply: "At home, [[fluids given under the skin are an option for some cats with recurring dehydration=>a calm, predictable routine helps to preserve quality of life]]."
    - user: "When are phosphate binders indicated?"
      uses: [0]
      reply: "Binders come into play when dietary change has not brought phosphate under control[[ by itself=> after a month]]."
- domain: "structural concrete"
  language: en
  context:
    - "Steel embedded in concrete is protected by a passive oxide film that is stable in the highly alkaline pore solution. The film breaks down when carbon dioxide from the air lowers the pH, or when chlorides from seawater or de-icing salt reach the bar in sufficient concentration. Carbonation tends to cause uniform corrosion, whereas chlorides produce local pits that can remove much of the section with little outward sign. Rust occupies several times the volume of the parent steel, and so cracks and spalls the cover. Durability is improved by thicker cover, a low water-cement ratio and partial replacement of cement with slag. Half-cell potential mapping indicates the probability of corrosion but not its rate. Patch repairs in chloride-contaminated members may accelerate attack on adjacent steel; cathodic protection avoids the need to remove sound but contaminated concrete."
  answers:
    - user: "Why is chloride attack a particular concern for bridges?"
      uses: [0]
      reply: "Chloride attack is a concern because [[a bar can be deeply eaten away in spots while the surface looks largely normal=>traffic vibration speeds the growth of local pits]]."
    - user: "How should I specify concrete for a marine pier?"
      uses: [0]
      reply: "For a marine pier, useful measures include more cover, [[less water relative to cement=>epoxy-coated bars]] and a slag blend."
    - user: "What can a half-cell survey tell me?"
      uses: [0]
      reply: "The survey [[shows how likely it is that the steel is corroding=>is cheap and quick to carry out]], though it says nothing about how fast the damage is progressing."
    - user: "What is the mechanism of spalling?"
      uses: [0]
      reply: "The cover breaks away as [[corrosion products take up far more room than the original metal=>rust expands and trapped water freezes in the cracks]]."
    - user: "Is patching an adequate repair?"
      uses: [0]
      reply: "Where salt has got into the member, patching [[can make matters worse for the neighbouring reinforcement=>typically has to be redone within ten years]]."
    - user: "What should asset managers know about rehabilitation options?"
      uses: [0]
      reply: "Finally, [[cathodic protection lets intact concrete stay in place even though it is contaminated=>whole-life cost should guide the choice between repair options]]."
- domain: "learning science"
  language: en
  context:
    - "Across three experiments, 412 undergraduates studied expository texts and then either reread them or attempted to recall them. Rereading produced slightly better performance after five minutes, but retrieval practice produced substantially better retention after one week. Students nevertheless predicted that they would remember more after rereading, which we attribute to the fluency of processing familiar text. The benefit of retrieval was larger when corrective feedback was supplied and when attempts were spaced over separate days. Short-answer questions yielded greater gains than multiple-choice questions. Transfer to inference questions was positive but modest. The advantage did not vary with working memory capacity. As all participants were tested in a laboratory, using materials unrelated to their courses, classroom replication is needed before firm recommendations are made."
  answers:
    - user: "Why do students keep rereading?"
      uses: [0]
      reply: "Students may overrate rereading because [[text they have seen before feels easy to process=>they are rarely taught other strategies]]."
    - user: "How should quizzes be designed for retention?"
      uses: [0]
      reply: "Quizzing appears to work best when [[errors are corrected=>the stakes are low]] and sessions are spread across different days."
    - user: "Does the testing effect depend on delay?"
      uses: [0]
      reply: "Self-testing lagged a little on an almost immediate test but was well ahead a week later[[ in terms of what was retained=>, and it also eased exam anxiety]]."
    - user: "Who benefits most from retrieval practice?"
      uses: [0]
      reply: "[[Learners with weaker and stronger working memory=>Younger and older learners]] seem to gain to a similar degree."
    - user: "How far do these findings generalise?"
      uses: [0]
      reply: "Caution is warranted, since [[the results come from lab sessions and have yet to be confirmed in real teaching=>motivation and home background also shape how students learn]]."
    - user: "Does question format matter?"
      uses: [0]
      reply: "Format does matter, with [[brief written answers=>essays and short answers]] producing more learning than picking from a list of options."
- domain: "kesehatan masyarakat"
  language: id
  context:
    - "Demam berdarah dengue ditularkan terutama oleh nyamuk Aedes aegypti, yang menggigit pada siang hari dan berkembang biak di wadah berisi air bersih. Virusnya memiliki empat serotipe; infeksi kedua oleh serotipe berbeda meningkatkan risiko penyakit berat. Fase kritis biasanya terjadi saat demam turun, ketika kebocoran plasma dapat menimbulkan syok. Tanda bahaya meliputi nyeri perut hebat, muntah terus-menerus, dan perdarahan mukosa. Belum ada obat antivirus khusus, sehingga tata laksana bertumpu pada pemberian cairan. Parasetamol dapat digunakan, sedangkan aspirin dan ibuprofen dihindari karena risiko perdarahan. Pengasapan hanya membunuh nyamuk dewasa dan efeknya singkat. Uji acak di Yogyakarta menunjukkan bahwa pelepasan nyamuk ber-Wolbachia menurunkan kejadian dengue sebesar 77 persen dan rawat inap sebesar 86 persen."
  answers:
    - user: "Kapan pasien dengue perlu diawasi paling ketat?"
      uses: [0]
      reply: "Pengawasan paling penting justru ketika suhu tubuh mereda, sebab pada saat itu [[plasma bisa merembes dan memicu syok=>trombosit mencapai titik terendah]]."
    - user: "Seberapa efektif fogging?"
      uses: [0]
      reply: "Manfaat fogging terbatas karena [[tidak mematikan jentik dan hanya bertahan sebentar=>nyamuk sudah kebal insektisida]]."
    - user: "Apa tanda yang harus diwaspadai?"
      uses: [0]
      reply: "[[Muntah yang tidak kunjung berhenti=>Berkurangnya air seni]], sakit perut berat, dan perdarahan selaput lendir patut diwaspadai."
    - user: "Bagaimana bukti untuk metode Wolbachia?"
      uses: [0]
      reply: "Di Yogyakarta, metode ini terbukti menekan jumlah kasus sekaligus [[kebutuhan perawatan di rumah sakit=>angka kematian anak]]."
    - user: "Apa prinsip terapi dengue?"
      uses: [0]
      reply: "Pada dasarnya, [[cairan menjadi andalan terapi karena antivirus khusus belum tersedia=>edukasi keluarga sangat menentukan kesembuhan]]."
    - user: "Siapa yang berisiko mengalami dengue berat?"
      uses: [0]
      reply: "Risiko lebih tinggi pada [[orang yang terinfeksi lagi oleh jenis virus dengue yang lain=>ibu hamil dan pasien infeksi kedua]]."

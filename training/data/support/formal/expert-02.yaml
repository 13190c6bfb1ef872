# Model-written and model-labelled.
- domain: "expert: antimicrobial stewardship"
  language: en
  context:
    - "Antimicrobial resistance is accelerated by the overuse of antibiotics in people and livestock. Hospital stewardship programmes rely chiefly on two strategies: prior authorisation of restricted agents, and audit with feedback to prescribers. In a systematic review, such programmes shortened treatment by about two days without increasing mortality, and were associated with fewer Clostridioides difficile infections. Education alone produced only short-lived change. Most included studies came from high-income countries, and few reported resistance rates as an outcome."
  answers:
    - {user: "Which interventions should a new programme start with?", uses: [0], reply: "Core approaches include requiring approval for certain drugs and [[reviewing prescriptions and reporting back to clinicians=>switching early from intravenous to oral therapy]]."}
    - {user: "Is it safe to cut courses?", uses: [0], reply: "Stewardship has been found to trim the length of therapy [[with no rise in deaths=>and hospital costs with no rise in deaths]]."}
    - {user: "Would teaching sessions be enough?", uses: [0], reply: "However, training on its own tends to have only a temporary effect[[=> because junior staff rotate frequently]]."}
    - {user: "Does the evidence apply to rural African hospitals?", uses: [0], reply: "[[The research was largely carried out in wealthy nations=>Rural hospitals often lack the laboratories and pharmacists that such programmes need]]."}
    - {user: "What drives resistance?", uses: [0], reply: "Excessive antibiotic use [[in both medicine and animal farming=>and poor infection control]] speeds the emergence of resistance."}
- domain: "expert: data protection breaches"
  language: en
  context:
    - "A controller must notify the supervisory authority of a personal data breach without undue delay and, where feasible, within 72 hours of becoming aware of it, unless the breach is unlikely to result in a risk to individuals. Where the risk is high, the individuals must also be told. That duty does not apply if the data were rendered unintelligible, for instance by encryption."
    - "Processors must inform the controller without undue delay. All breaches must be documented, whether or not they are reported, including the facts, the effects and the remedial action taken."
  answers:
    - {user: "What records must we keep?", uses: [1], reply: "Documentation: Even unreported incidents have to be logged, covering what happened, its impact and [[what was done to fix it=>the staff who were responsible]]."}
    - {user: "What happens if we miss the deadline?", uses: [0], reply: "Regulators should normally be told within three days of discovery[[=>, and failure to do so can lead to substantial fines]]."}
    - {user: "An encrypted laptop was stolen. Must we tell customers?", uses: [0], reply: "However, affected people need not be contacted where [[encryption has made the information unreadable=>the data were encrypted or where doing so would take disproportionate effort]]."}
    - {user: "What are a vendor's duties?", uses: [1], reply: "Additionally, a processor has to [[alert the controller promptly=>alert the controller and assist with its investigation]]."}
    - {user: "How should a company prepare?", uses: [0], reply: "In short, [[who must be notified depends on how much risk the breach poses to people=>organisations should maintain a response plan and train their staff to recognise breaches]]."}
- domain: "expert: metal fatigue in welds"
  language: en
  context:
    - "Fatigue cracks in welded structures usually start at the weld toe, where the change in geometry concentrates stress. Because tensile residual stresses are already near yield, life depends mainly on the stress range and hardly at all on the strength of the steel. Grinding the toe or peening it can improve fatigue strength by 30% or more. Seawater shortens life considerably unless cathodic protection is applied. Surface cracks are commonly found by magnetic particle inspection, while buried flaws require ultrasonic testing."
  answers:
    - {user: "Would a higher grade of steel help our crane boom?", uses: [0], reply: "Stronger steel brings little benefit, since the life of a weld is governed largely by [[how widely the stress varies=>the stress range and the quality of the filler metal]]."}
    - {user: "What post-weld treatments are there?", uses: [0], reply: "For example, resistance to fatigue can be raised by [[peening or grinding=>peening, grinding or heat treating]] the toe."}
    - {user: "How do we inspect?", uses: [0], reply: "Ultrasonic testing: This method is needed for defects [[that lie below the surface=>below the surface and depends heavily on operator skill]]."}
    - {user: "What changes offshore?", uses: [0], reply: "Without cathodic protection, joints exposed to the sea fail much sooner[[=> as corrosion pits create new initiation sites]]."}
    - {user: "Where do cracks begin on bridge girders?", uses: [0], reply: "Cracking generally originates at the weld toe, [[a point of locally raised stress=>especially at the stiffeners of bridge girders]]."}
- domain: "expert: bilingual children"
  language: en
  context:
    - "Children raised with two languages reach early milestones, such as first words and word combinations, at about the same age as monolingual peers. Their vocabulary in each language may be smaller, but the total across both is comparable. Mixing languages within a sentence is normal and is not a sign of confusion. Proficiency tracks the amount and quality of exposure. Assessing only one language can lead to misdiagnosis of language disorder. Claims of an advantage in executive function have not been consistently replicated."
  answers:
    - {user: "How should I assess a bilingual four-year-old?", uses: [0], reply: "Testing in a single language [[risks wrongly identifying a disorder=>risks misdiagnosis, so a trained interpreter should be involved]]."}
    - {user: "Are there cognitive benefits?", uses: [0], reply: "However, the evidence for better executive function is [[mixed=>mixed, partly owing to small samples and publication bias]]."}
    - {user: "Parents worry about code-switching.", uses: [0], reply: "Code-mixing: Using both languages in one utterance is typical and [[does not mean the child is muddled=>reflects the habits of the child's community]]."}
    - {user: "What determines fluency?", uses: [0], reply: "How well a child masters a language is related to [[how much input they get and how good it is=>exposure, motivation and the social status of the language]]."}
    - {user: "Do they know fewer words?", uses: [0], reply: "Additionally, bilingual children [[know about as many words as others once both languages are counted=>usually close the vocabulary gap by the end of primary school]]."}
- domain: "expert: heterogeneous catalysts"
  language: en
  context:
    - "Solid catalysts lose activity by poisoning, fouling and sintering. Sulfur compounds bind strongly to nickel and platinum and block active sites even at parts-per-million levels, so feeds are usually desulfurised upstream. Coke deposits can be burned off in air, restoring most of the activity. Sintering, the growth of metal particles at high temperature, reduces surface area and is generally irreversible; it is accelerated by water vapour. Strong interaction between the metal and its oxide support slows particle growth."
  answers:
    - {user: "What poisons a reforming catalyst?", uses: [0], reply: "Poisoning: Even traces of [[sulfur=>sulfur, chlorine or arsenic]] can occupy the active sites of nickel and platinum."}
    - {user: "Can a coked bed be regenerated?", uses: [0], reply: "Much of the lost performance can be recovered by burning away the carbon[[=>, provided the temperature is carefully controlled to avoid hot spots]]."}
    - {user: "How can sintering be limited?", uses: [0], reply: "Particles coarsen more slowly when [[the metal is firmly held by its support=>a promoter such as lanthanum is added to the support]]."}
    - {user: "Why does deactivation matter?", uses: [0], reply: "Overall, [[some forms of deactivation can be undone while others usually cannot=>understanding deactivation is crucial for designing more economical and sustainable processes]]."}
- domain: "expert: Baroque performance"
  language: en
  context:
    - "Baroque scores leave much to the performer. Keyboard and lute players improvised chords from a figured bass, and singers were expected to embellish the repeat of a da capo aria. Pitch was not standardised and varied from town to town; the modern convention of A=415 is a compromise. String players used gut strings and lighter bows, and treatises describe vibrato as an ornament to be applied selectively. Critics of the historical performance movement argue that its style reflects twentieth-century taste as much as it does the evidence."
  answers:
    - {user: "How should my violin students approach Corelli?", uses: [0], reply: "Vibrato: Period writers treat it as [[a decoration for particular moments=>an ornament for long notes, with expression coming mainly from the bow]]."}
    - {user: "Is A=415 authentic?", uses: [0], reply: "Tuning differed between localities, so today's A=415 is [[only a convenient middle ground=>a compromise chosen for being a semitone below modern pitch]]."}
    - {user: "What was improvised?", uses: [0], reply: "For example, vocalists ornamented the returning section of an aria[[, while continuo players made up harmonies over the bass=> in order to display their virtuosity and heighten the emotion]]."}
    - {user: "What are the objections?", uses: [0], reply: "However, some contend that period style [[owes as much to modern preferences as to history=>is poorly suited to large modern concert halls]]."}
    - {user: "How did the instruments differ?", uses: [0], reply: "String instruments were played with gut strings and [[bows that weighed less=>lighter bows, giving a softer and warmer tone]]."}
- domain: "pakar: hukum ketenagakerjaan"
  language: id
  context:
    - "Perjanjian kerja waktu tertentu hanya dapat dibuat untuk pekerjaan yang bersifat sementara atau musiman dan tidak boleh mensyaratkan masa percobaan. Jangka waktunya, termasuk perpanjangan, paling lama lima tahun. Saat kontrak berakhir, pekerja dengan masa kerja sedikitnya satu bulan berhak atas uang kompensasi yang dihitung sebanding dengan masa kerjanya. Perselisihan wajib diupayakan lebih dahulu melalui perundingan bipartit. Jika gagal, para pihak dapat menempuh mediasi sebelum menggugat ke pengadilan hubungan industrial."
  answers:
    - {user: "Apa hak pekerja saat kontrak habis?", uses: [0], reply: "Pekerja yang sudah bekerja minimal sebulan berhak mendapat [[kompensasi sesuai lama kerjanya=>kompensasi serta surat keterangan kerja]]."}
    - {user: "Bolehkah ada masa percobaan?", uses: [0], reply: "Namun, kontrak jenis ini tidak boleh memuat masa percobaan[[=>, dan klausul semacam itu batal demi hukum]]."}
    - {user: "Bagaimana sengketa diselesaikan?", uses: [0], reply: "Perundingan bipartit: Kedua pihak harus mencoba berunding [[sebelum menempuh jalur lain=>selama paling lama tiga puluh hari kerja]]."}
    - {user: "Apa saran bagi perusahaan?", uses: [0], reply: "Selain itu, [[total masa kontrak beserta perpanjangannya dibatasi lima tahun=>perusahaan sebaiknya meninjau kontraknya secara berkala bersama konsultan hukum]]."}
- domain: "expert: gestational diabetes"
  language: en
  context:
    - "Gestational diabetes is usually diagnosed by an oral glucose tolerance test at 24 to 28 weeks. Risk factors include obesity, older maternal age and a family history of diabetes. Untreated, it raises the likelihood of a large baby, shoulder dystocia and neonatal hypoglycaemia. Most women achieve glucose targets with diet and physical activity; the remainder need metformin or insulin. Glucose generally returns to normal after delivery, but the lifetime risk of type 2 diabetes is markedly increased, and testing every one to three years is recommended."
  answers:
    - {user: "Who is at risk?", uses: [0], reply: "The condition is more likely in women who are obese, are older or have [[diabetic relatives=>polycystic ovary syndrome]]."}
    - {user: "What follow-up is needed?", uses: [0], reply: "Additionally, mothers should [[be screened at least every three years=>be encouraged to breastfeed and lose weight]], given their raised chance of type 2 diabetes."}
    - {user: "Why does the baby become hypoglycaemic?", uses: [0], reply: "Without treatment, the newborn is more prone to low blood sugar[[=>, as it has been producing extra insulin in the womb]]."}
    - {user: "How is it managed?", uses: [0], reply: "Lifestyle measures: [[Eating changes and exercise are enough for the majority=>Diet, exercise and four daily glucose checks are enough for the majority]], with drugs used for the rest."}
    - {user: "What about twin pregnancies?", uses: [0], reply: "Diagnosis typically rests on a glucose tolerance test between weeks 24 and 28[[=>, in twin as well as singleton pregnancies]]."}
- domain: "expert: carbon pricing"
  language: en
  context:
    - "A carbon tax fixes the price of emissions and leaves the quantity uncertain, whereas a cap-and-trade system fixes the quantity and lets the price vary. Both encourage abatement wherever it is cheapest. Price floors and the banking of permits can dampen volatility."
    - "Because poorer households spend a larger share of income on energy, carbon pricing tends to be regressive in rich countries; returning the revenue as equal dividends can reverse this. Empirical studies have so far found little relocation of industry, possibly because exposed sectors received free allowances."
  answers:
    - {user: "Tax or trading?", uses: [0], reply: "A tax gives certainty about cost[[, while a cap gives certainty about emissions=> and is simpler to administer than a trading scheme]]."}
    - {user: "How can fairness be addressed?", uses: [1], reply: "The burden on low-income families can be offset by [[paying the proceeds back equally to everyone=>dividends or subsidies for home insulation]]."}
    - {user: "Is leakage a problem?", uses: [1], reply: "However, there is scant evidence to date of firms moving away, [[perhaps owing to permits handed out at no charge=>although border adjustments will be needed as prices rise]]."}
    - {user: "How are permit prices stabilised?", uses: [0], reply: "For example, swings can be softened by setting a minimum price or [[letting firms save permits for later=>linking with markets in other countries]]."}
    - {user: "Why do economists favour pricing?", uses: [0], reply: "Either instrument steers emission cuts to where they cost least[[=> and spurs innovation in clean technology]]."}
- domain: "expert: eyewitness memory"
  language: en
  context:
    - "Eyewitness memory is reconstructive and can be altered by information encountered after the event. Accuracy is poorer when a weapon is present and when witness and suspect belong to different ethnic groups. Confirming feedback from an officer inflates a witness's later confidence. Confidence recorded at the first, fairly conducted lineup is nevertheless a good indicator of accuracy. Recommended procedures include using an administrator who does not know the suspect's identity, warning that the culprit may be absent, and choosing fillers who match the description."
  answers:
    - {user: "How should lineups be run?", uses: [0], reply: "Good practice involves a blind administrator, suitable fillers and [[a caution that the offender might not be there=>a video recording of the whole procedure]]."}
    - {user: "What is weapon focus?", uses: [0], reply: "Witnesses tend to be less accurate if a weapon was involved[[=>, because it draws attention away from the face]]."}
    - {user: "Can confidence be trusted?", uses: [0], reply: "However, [[certainty expressed at an initial, fair identification is quite informative=>jurors tend to give too much weight to a confident witness]]."}
    - {user: "How are child witnesses affected by later information?", uses: [0], reply: "What a person learns afterwards can reshape their recollection[[=>, and children are particularly susceptible]]."}
- domain: "expert: green roofs"
  language: en
  context:
    - "We monitored six extensive green roofs, with substrates 60 to 150 mm deep, for three years. The roofs retained 52% of annual rainfall on average and delayed peak runoff by up to 40 minutes. Retention was greatest in summer and fell sharply in large storms once the substrate was saturated. Deeper substrates held more water but added structural load. Runoff from newly installed roofs contained elevated phosphorus, which declined after the first year. Summer membrane temperatures were up to 25 °C lower than on a bitumen control roof."
  answers:
    - {user: "What are the benefits in a dense city?", uses: [0], reply: "Green roofs can hold back about half of yearly rain and [[keep the roof much cooler in summer=>provide habitat for birds and insects]]."}
    - {user: "Will they stop flooding?", uses: [0], reply: "However, they do much less in heavy storms[[, when the growing medium fills with water=> and should be combined with other drainage measures]]."}
    - {user: "How deep should the substrate be?", uses: [0], reply: "Substrate depth: A thicker layer stores more rain but [[puts extra weight on the building=>raises the load and the cost of installation]]."}
    - {user: "Any water quality concerns?", uses: [0], reply: "Additionally, new roofs may release phosphorus [[at levels that drop after a year=>from the compost and fertiliser used to establish plants]]."}
    - {user: "When do they work best?", uses: [0], reply: "Water retention peaks in the summer months[[=>, when evapotranspiration is highest]]."}
- domain: "pakar: pembelajaran berbasis proyek"
  language: id
  context:
    - "Abstrak. Penelitian ini menguji pembelajaran berbasis proyek pada 240 siswa SMK selama satu semester. Dibandingkan dengan kelas ceramah, kelas proyek memperoleh skor pemecahan masalah dan kerja sama yang lebih tinggi, sedangkan penguasaan konsep tidak berbeda. Hasil terbaik muncul ketika guru memberikan rubrik sejak awal dan umpan balik mingguan. Kendala yang paling sering dilaporkan guru adalah keterbatasan waktu serta pembagian tugas yang tidak merata dalam kelompok. Penelitian hanya dilakukan di sekolah perkotaan."
  answers:
    - {user: "Apa manfaat metode ini?", uses: [0], reply: "Metode ini dapat meningkatkan kemampuan siswa dalam memecahkan masalah dan [[berkolaborasi=>berpikir kreatif]]."}
    - {user: "Apa tantangannya?", uses: [0], reply: "Namun, guru kerap terkendala waktu yang sempit dan [[beban kerja anggota kelompok yang timpang=>minimnya alat serta dana]]."}
    - {user: "Bagaimana agar berhasil?", uses: [0], reply: "Misalnya, rubrik di awal dan masukan tiap pekan [[berkaitan dengan capaian terbaik=>membuat siswa lebih termotivasi dan percaya diri]]."}
    - {user: "Apa kesimpulannya?", uses: [0], reply: "Secara keseluruhan, [[keunggulannya tampak pada keterampilan, bukan pada pemahaman konsep=>metode ini menyiapkan lulusan untuk menghadapi tuntutan dunia kerja]]."}

# Model-written and model-labelled.
- domain: "expert: delirium in older inpatients"
  language: en
  context:
    - "Delirium affects up to a third of hospitalised adults over 70 and is frequently missed, particularly in its hypoactive form. Common precipitants include infection, dehydration and sedative medication. Multicomponent programmes built on reorientation, early mobilisation and protection of sleep reduced incidence by about 40% in pooled trials, although no effect on mortality was seen. Antipsychotics did not shorten episodes when compared with placebo. Patients who develop delirium stay longer in hospital and are more often discharged to institutional care."
  answers:
    - {user: "How should delirium be prevented on a geriatric ward?", uses: [0], reply: "Non-drug bundles: Keeping patients oriented, getting them moving early and [[safeguarding their sleep=>providing their glasses and hearing aids]] can substantially lower the number of cases."}
    - {user: "What triggers should I look for after hip surgery?", uses: [0], reply: "Typical triggers are infections, [[lack of fluids=>lack of fluids, uncontrolled pain]] and sedating drugs."}
    - {user: "Is haloperidol useful?", uses: [0], reply: "However, antipsychotic drugs [[appear no better than placebo at cutting an episode short=>should be reserved for patients who endanger themselves or others]]."}
    - {user: "Why is it underdiagnosed?", uses: [0], reply: "The hypoactive type is especially likely to go unrecognised[[=> because it is mistaken for depression or fatigue]]."}
    - {user: "What are the consequences?", uses: [0], reply: "Additionally, the condition is linked to [[prolonged admissions and a greater chance of moving into a care facility=>longer hospital stays and lasting cognitive decline]]."}
- domain: "expert: consideration in contract law"
  language: en
  context:
    - "At common law a promise is not binding unless it is supported by consideration or made by deed. Consideration must be sufficient but need not be adequate: the courts will not ask whether the parties struck a fair bargain. An act done before the promise was made is generally no consideration."
    - "Promissory estoppel may prevent a party from going back on a clear promise not to enforce its rights where the other has relied upon it. In English law the doctrine operates as a defence and does not create a cause of action."
  answers:
    - {user: "Can a nominal sum support a contract?", uses: [0], reply: "Judges do not examine whether the exchange was a fair one[[=>, as this would undermine freedom of contract and commercial certainty]]."}
    - {user: "My client was promised a bonus for last year's work. Is it enforceable?", uses: [0], reply: "Past consideration: Something already performed before the promise [[will not normally count=>will not count unless it was done at the promisor's request]]."}
    - {user: "What if there is no consideration?", uses: [0], reply: "A gratuitous promise can still bind if it is [[contained in a deed=>contained in a deed that is signed, witnessed and delivered]]."}
    - {user: "Can we sue on an estoppel?", uses: [1], reply: "However, in England promissory estoppel can only be used to resist a claim[[ rather than to found one=>, whereas Australian courts allow it to found one]]."}
    - {user: "How should a rent concession be handled?", uses: [1], reply: "[[A party who clearly promises to waive its rights may be held to that once the other side has acted on it=>A party who promises to waive its rights should record in writing how long the concession will last]]."}
- domain: "expert: corrosion of reinforced concrete"
  language: en
  context:
    - "Steel embedded in concrete is normally protected by a passive oxide film that is stable in the highly alkaline pore solution. The film breaks down when chlorides from seawater or de-icing salts reach the bar, or when carbonation lowers the pH. Since rust occupies several times the volume of the parent metal, the cover eventually cracks and spalls. Service life can be extended by increasing cover depth, lowering the water-cement ratio, or replacing part of the cement with slag. Half-cell potential mapping indicates the probability of corrosion but not its rate."
  answers:
    - {user: "How do I design a durable marine pier?", uses: [0], reply: "Durability can be improved through thicker cover, a mix with less water relative to cement, and [[partial substitution with slag=>epoxy-coated or stainless bars]]."}
    - {user: "Why does the cover fall off?", uses: [0], reply: "Corrosion products [[take up far more room than the original steel, which makes the surrounding concrete crack and break away=>crack the cover and weaken the bond between bar and concrete, reducing load capacity]]."}
    - {user: "Which survey methods suit a parking garage?", uses: [0], reply: "For example, half-cell surveys show how likely corrosion is[[, though not how fast it is going=> and are the most widely used method in parking garages]]."}
    - {user: "What does carbonation do?", uses: [0], reply: "Carbonation: This process [[makes the concrete less alkaline=>converts calcium hydroxide to calcium carbonate]], so that the steel loses its protective layer."}
    - {user: "What should an owner take from this?", uses: [0], reply: "Overall, [[both salt exposure and falling pH can strip reinforcement of its natural protection=>regular inspection and timely maintenance are essential to the safety of reinforced structures]]."}
- domain: "expert: retrieval practice"
  language: en
  context:
    - "Abstract. We compared retrieval practice with rereading in 14 middle-school science classrooms. Students took brief, low-stakes quizzes on half of the material and reread the remainder. On examinations one month later, quizzed content was recalled better than reread content, and the advantage was larger when quizzes were followed by corrective feedback. Benefits were similar for high- and low-achieving students. Transfer to questions requiring inference was small. Despite these results, most students rated rereading as the more effective strategy. Implications for classroom practice are discussed."
  answers:
    - {user: "How can I improve retention in my classes?", uses: [0], reply: "Short quizzes with little riding on them help pupils [[remember material better than going over it again=>remember material better and feel less anxious about exams]]."}
    - {user: "Does feedback matter?", uses: [0], reply: "Additionally, telling learners the right answers afterwards [[strengthens the effect=>strengthens the effect by stopping errors from being consolidated]]."}
    - {user: "Does it work for students with dyslexia?", uses: [0], reply: "The gains appear comparable for [[stronger and weaker students=>students with and without dyslexia]]."}
    - {user: "What are the limitations?", uses: [0], reply: "However, [[the technique did little for problems that called for inference=>the technique takes class time and adds to the teacher's workload]]."}
    - {user: "Do learners know what works?", uses: [0], reply: "Learners can misjudge what helps them, [[with the majority favouring rereading=>so teachers should explicitly explain the value of self-testing]]."}
- domain: "expert: minimum wage"
  language: en
  context:
    - "In a competitive labour market, a binding minimum wage reduces employment. Where employers have wage-setting power, however, a moderate minimum can raise both pay and employment. Studies comparing neighbouring regions have mostly found small employment effects."
    - "Firms adjust along several margins. Restaurant prices rise modestly after an increase, staff turnover falls, and profit margins narrow. Effects on poverty are limited, because many low-wage workers live in households that are not poor and many poor households have nobody in work."
  answers:
    - {user: "How do firms absorb a higher wage floor?", uses: [1], reply: "Businesses may respond by charging somewhat more and [[accepting lower profits=>investing in automation]]."}
    - {user: "Is job loss inevitable?", uses: [0], reply: "Monopsony: When firms have power over wages, a modest floor [[can actually increase the number of jobs=>can increase the number of jobs, especially in rural areas with few employers]]."}
    - {user: "Is it a good anti-poverty tool?", uses: [1], reply: "However, it does relatively little about poverty, [[partly because it misses households without earners=>and works best when combined with tax credits]]."}
    - {user: "What does the evidence say on teenagers?", uses: [0], reply: "Comparisons of adjacent areas have generally shown only slight effects on [[jobs=>teenage jobs]]."}
    - {user: "Any upside for employers?", uses: [1], reply: "Additionally, employees [[tend to leave less often=>tend to leave less often and to work more productively]] after a rise."}
- domain: "expert: recrystallisation"
  language: en
  context:
    - "Recrystallisation purifies a solid by exploiting the change of solubility with temperature. The ideal solvent dissolves the compound readily when hot and sparingly when cold, and does not react with it. The crude solid is dissolved in the minimum volume of boiling solvent; coloured impurities may be removed with activated charcoal. Slow cooling gives larger, purer crystals. If none appear, scratch the flask or add a seed crystal. Some product always remains in the mother liquor. A sharp melting point is an indication of purity."
  answers:
    - {user: "How do I choose a solvent?", uses: [0], reply: "A good solvent is [[inert toward the compound=>cheap, non-toxic]] and dissolves it much better at high temperature than at low."}
    - {user: "Nothing is crystallising. What now?", uses: [0], reply: "Crystal growth can be started by seeding or by [[scratching the vessel=>evaporating some of the solvent]]."}
    - {user: "Does the cooling rate matter?", uses: [0], reply: "Letting the solution cool gradually yields bigger and cleaner crystals[[=>, as impurities have time to diffuse away from the growing lattice]]."}
    - {user: "How do I confirm purity?", uses: [0], reply: "Finally, the purity of the product can be judged from [[how sharply it melts=>its melting point and NMR spectrum]]."}
    - {user: "Why is my yield low?", uses: [0], reply: "Recovery is never complete, [[since part of the compound stays dissolved=>but a second crop can be collected from the mother liquor]]."}
- domain: "pakar: stunting"
  language: id
  context:
    - "Stunting adalah gangguan pertumbuhan akibat kekurangan gizi kronis dan infeksi berulang, terutama pada seribu hari pertama kehidupan. Anak yang mengalaminya berisiko memiliki kemampuan kognitif lebih rendah dan penghasilan lebih kecil saat dewasa. Intervensi spesifik meliputi tablet tambah darah bagi ibu hamil, ASI eksklusif selama enam bulan, dan makanan pendamping yang kaya protein hewani. Intervensi sensitif mencakup penyediaan air bersih dan sanitasi. Pengukuran tinggi badan setiap bulan di posyandu membantu menemukan kasus lebih awal."
  answers:
    - {user: "Intervensi apa yang sebaiknya diprioritaskan?", uses: [0], reply: "Intervensi gizi: Upayanya antara lain suplemen penambah darah selama kehamilan, ASI eksklusif, dan [[MPASI berprotein hewani=>imunisasi dasar lengkap]]."}
    - {user: "Apa dampak jangka panjangnya?", uses: [0], reply: "Selain itu, anak stunting berisiko [[berpendapatan lebih rendah=>menderita diabetes dan penyakit jantung]] ketika dewasa."}
    - {user: "Apa peran lingkungan?", uses: [0], reply: "Akses air bersih dan sanitasi termasuk bagian dari penanganan[[=> karena diare menghambat penyerapan zat gizi]]."}
    - {user: "Bagaimana deteksi dininya?", uses: [0], reply: "Misalnya, [[pemantauan tinggi badan bulanan di posyandu memudahkan kasus diketahui sejak dini=>kader posyandu perlu dilatih secara berkala agar pengukuran tinggi badan akurat]]."}
- domain: "expert: oil painting conservation"
  language: en
  context:
    - "Natural resin varnishes such as dammar and mastic yellow and grow brittle with age, obscuring the artist's colours. Before removal, conservators examine the surface under ultraviolet light, in which old varnish fluoresces and later retouching appears dark. Solvents are tested on small areas at the edge. Cleaning is irreversible and may disturb original glazes, and it has been a source of public controversy since the nineteenth century. Losses are filled and inpainted with materials that can be removed later, and each stage is recorded in photographs and written reports."
  answers:
    - {user: "How are earlier restorations detected?", uses: [0], reply: "For example, [[UV examination makes later retouching stand out as dark patches=>UV examination and X-radiography reveal retouching and changes of composition]]."}
    - {user: "What ethical principles govern inpainting?", uses: [0], reply: "Reversibility: Repairs to missing paint are made with substances that [[can be taken off in the future=>can be taken off in the future and are distinguishable from the original at close range]]."}
    - {user: "What are the risks of cleaning?", uses: [0], reply: "However, cleaning cannot be undone and [[can harm the painter's own glazes=>can lower a painting's market value]]."}
    - {user: "Why do old pictures look brown?", uses: [0], reply: "Coatings like mastic and dammar turn yellow over time[[, masking the true palette=> through oxidation driven by light]]."}
    - {user: "What else is good practice?", uses: [0], reply: "Additionally, conservators [[document the whole treatment in images and writing=>consult curators and art historians throughout the treatment]]."}
- domain: "expert: exposure therapy"
  language: en
  context:
    - "Exposure therapy is a first-line treatment for specific phobias. Patients confront feared situations in graded steps, either in real life or in imagination, while refraining from safety behaviours. Current theory holds that the original fear memory is not erased; instead a new, competing association is learned. Fear may therefore return after time has passed or in a new setting. Varying the context of practice reduces relapse. Virtual reality exposure has produced outcomes comparable to real-life exposure for fear of flying and heights. About one patient in five drops out."
  answers:
    - {user: "Why do my clients relapse?", uses: [0], reply: "Fear can resurface because treatment [[adds new learning without wiping out the old memory=>relies on prefrontal inhibition of the amygdala, which weakens under stress]]."}
    - {user: "Is VR a reasonable option for social anxiety?", uses: [0], reply: "Virtual reality has worked about as well as in-person exposure for people afraid of [[heights or air travel=>heights, flying or social situations]]."}
    - {user: "How can gains be maintained?", uses: [0], reply: "Additionally, [[practising in a range of settings=>scheduling booster sessions]] makes a return of symptoms less likely."}
    - {user: "What are the barriers?", uses: [0], reply: "However, roughly 20% of patients do not finish treatment[[=>, which underlines the importance of a strong therapeutic alliance]]."}
    - {user: "Describe the procedure.", uses: [0], reply: "Graded exposure: The person faces what they fear bit by bit, [[without falling back on safety behaviours=>while using relaxation and breathing techniques]]."}
- domain: "expert: lithium-ion ageing"
  language: en
  context:
    - "Capacity fade in lithium-ion cells is dominated by growth of the solid electrolyte interphase on the graphite anode, which consumes cyclable lithium. Growth is accelerated by high temperature and by storage at high state of charge. Charging rapidly below 10 °C promotes lithium plating, which can lead to internal short circuits. In our tests, cells cycled between 20% and 80% delivered roughly twice the lifetime energy throughput of cells cycled over the full range. Iron phosphate cells aged more slowly than nickel-rich cells but stored less energy per kilogram."
  answers:
    - {user: "How can I extend pack life in a bus fleet?", uses: [0], reply: "Staying within a 20–80% window [[can about double the total energy a cell delivers over its life=>extends life by limiting mechanical strain in the cathode particles]]."}
    - {user: "Which chemistry should we choose?", uses: [0], reply: "Iron phosphate cells [[last longer=>last longer and cost less]] than nickel-rich ones, at the price of lower energy per unit weight."}
    - {user: "What about winter?", uses: [0], reply: "However, fast charging in the cold encourages lithium plating, [[which may short the cell internally=>so packs should be preheated before they are plugged in]]."}
    - {user: "What drives calendar ageing?", uses: [0], reply: "Cells degrade faster when they are kept [[hot or nearly full=>hot, humid or nearly full]]."}
- domain: "expert: fair use"
  language: en
  context:
    - "Section 107 directs courts to weigh four factors: the purpose and character of the use, the nature of the copyrighted work, the amount used, and the effect on the potential market. Nonprofit educational uses are more likely to be found fair, though not all are. Transformative uses add something new, with a further purpose or different character. Use of unpublished or highly creative works is less likely to be fair. There is no formula under which a set percentage or number of words may be taken without permission; claims are decided case by case."
  answers:
    - {user: "Can a lecturer copy ten percent of a book?", uses: [0], reply: "No fixed share of a work is automatically safe to copy, [[as each dispute turns on its own facts=>so it is advisable to seek a licence or legal advice]]."}
    - {user: "What counts as transformative?", uses: [0], reply: "Transformative use: This means contributing something new [[that serves another purpose or changes the work's character=>to the work, as in parody, commentary or search indexing]]."}
    - {user: "Which factor matters most?", uses: [0], reply: "The impact on the market for the original is [[one of four things=>the most important of the four things]] that a court considers."}
    - {user: "Does the source material matter?", uses: [0], reply: "Additionally, the defence is harder to establish for works that are very creative or [[have never been published=>are still commercially available]]."}
- domain: "pakar: suku bunga dan inflasi"
  language: id
  context:
    - "Kenaikan suku bunga kebijakan diteruskan ke bunga deposito dan kredit, sehingga konsumsi dan investasi melambat. Selisih bunga yang lebih lebar juga menarik modal asing dan memperkuat nilai tukar, yang menurunkan harga barang impor. Dampak penuh terhadap inflasi baru terasa setelah empat hingga enam triwulan. Kebijakan moneter kurang efektif menghadapi inflasi pangan yang disebabkan gagal panen atau gangguan distribusi. Komunikasi bank sentral yang konsisten membantu menjaga ekspektasi inflasi masyarakat."
  answers:
    - {user: "Bagaimana transmisi kebijakan moneter bekerja?", uses: [0], reply: "Jalur nilai tukar: Bunga yang lebih tinggi mengundang dana asing dan menguatkan mata uang, sehingga [[barang impor lebih murah=>daya saing ekspor menurun]]."}
    - {user: "Apa keterbatasannya?", uses: [0], reply: "Namun, suku bunga kurang ampuh meredam harga pangan yang naik karena panen gagal[[=>, sehingga operasi pasar perlu dilakukan]]."}
    - {user: "Apa dampaknya bagi UMKM?", uses: [0], reply: "Bunga pinjaman ikut naik dan [[menahan laju belanja serta investasi=>paling memberatkan pelaku UMKM]]."}
    - {user: "Seberapa cepat efeknya?", uses: [0], reply: "Pengaruh penuhnya pada inflasi butuh [[satu sampai satu setengah tahun=>empat hingga enam triwulan karena kontrak kredit berbunga tetap]]."}

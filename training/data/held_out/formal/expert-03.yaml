# Model-written and model-labelled.
- domain: "expert: chronic low back pain"
  language: en
  context:
    - "In most people with low back pain no specific structural cause can be identified. Routine imaging does not improve outcomes and is advised only when serious disease, such as cancer or fracture, is suspected. Patients should be encouraged to stay active. Exercise therapy yields modest improvements in pain and function, with no type clearly superior. Anti-inflammatory drugs offer small short-term benefits; opioids are not recommended for long-term use. Fear of movement and low mood predict persistent disability, and cognitive behavioural approaches may help such patients."
  answers:
    - {user: "When should I order an MRI?", uses: [0], reply: "Scans should be kept for cases where something serious like [[a tumour or broken bone=>cancer, infection or cauda equina syndrome]] is a concern."}
    - {user: "Is Pilates better than other exercise?", uses: [0], reply: "Exercise brings moderate gains at best, and [[no one form has been shown to beat the rest=>the programme should be tailored to the patient's preferences]]."}
    - {user: "What about opioids?", uses: [0], reply: "However, prolonged opioid treatment is discouraged[[=> given the risks of dependence and overdose]]."}
    - {user: "Who becomes chronically disabled?", uses: [0], reply: "Psychological factors: Lasting disability is more likely in people who are afraid to move or [[feel down=>are unhappy at work]]."}
    - {user: "What is the overall approach?", uses: [0], reply: "Overall, care centres on [[keeping active and exercising, with a limited role for medication=>a multidisciplinary team and shared decision-making]]."}
- domain: "expert: negligence and causation"
  language: en
  context:
    - "A claimant in negligence must show, on the balance of probabilities, that the harm would not have occurred but for the defendant's breach. The damage must also be of a reasonably foreseeable type, although its extent need not be foreseen. A defendant takes the victim as found, and is liable in full even if a pre-existing weakness made the injury worse."
    - "An unreasonable intervening act may break the chain of causation. Where the claimant's own carelessness contributed to the harm, damages are reduced in proportion to responsibility."
  answers:
    - {user: "What must my client prove?", uses: [0], reply: "Factual causation: It has to be more likely than not that [[the injury would have been avoided without the breach=>the breach caused the injury, which usually calls for expert evidence]]."}
    - {user: "The victim had brittle bones. Does that help the defence?", uses: [0], reply: "An existing vulnerability does not lessen the defendant's liability[[=>, whether it is physical, psychiatric or financial]]."}
    - {user: "What if the claimant was partly to blame?", uses: [1], reply: "Additionally, compensation is cut [[to reflect the claimant's share of the fault=>for contributory fault, typically by a quarter for not wearing a seat belt]]."}
    - {user: "Can later medical treatment break the chain?", uses: [1], reply: "However, the causal link can be severed by [[a subsequent act that is unreasonable=>later medical treatment, but only if it is grossly negligent]]."}
    - {user: "Explain remoteness.", uses: [0], reply: "Only the kind of harm, and not its scale, needs to be foreseeable[[=>, a rule intended to keep liability within fair limits]]."}
- domain: "expert: pump cavitation"
  language: en
  context:
    - "Cavitation occurs when the pressure at a pump inlet falls below the vapour pressure of the liquid. Bubbles form and then collapse on the impeller, producing noise, vibration and pitting, together with a loss of head. To avoid it, the net positive suction head available must exceed that required by the pump, with a margin. The available head can be increased by raising the supply tank, shortening or widening the suction pipe, or cooling the liquid. Flow should never be controlled by throttling the suction valve."
  answers:
    - {user: "How do I recognise cavitation?", uses: [0], reply: "Signs include a noisy, shaking pump, reduced head and [[a pitted impeller=>premature seal and bearing failure]]."}
    - {user: "How can I fix it in an existing plant?", uses: [0], reply: "For example, you can lift the feed tank, use a larger inlet line or [[lower the fluid's temperature=>fit an inducer ahead of the impeller]]."}
    - {user: "What margin is needed?", uses: [0], reply: "The suction head on hand should be [[somewhat greater than=>at least a metre greater than]] what the pump needs."}
    - {user: "How should flow be regulated?", uses: [0], reply: "[[Partly closing the valve on the inlet side is not an acceptable way to adjust flow=>A variable speed drive is the most efficient way to adjust flow]]."}
    - {user: "What causes the damage?", uses: [0], reply: "Vapour bubbles created at low pressure implode on the impeller[[=>, sending out microjets that fatigue the metal]]."}
- domain: "expert: HPLC peak shape"
  language: en
  context:
    - "In reversed-phase chromatography, basic analytes often give tailing peaks because they interact with residual silanol groups on the silica. Tailing is reduced by working at low pH or by using end-capped columns. Fronting generally indicates that the column is overloaded. If all peaks are split, a blocked inlet frit or a void is likely. Samples should be dissolved in a solvent no stronger than the mobile phase. Retention times drift when temperature is not controlled, and a guard column prolongs the life of the analytical column."
  answers:
    - {user: "My amine tails badly. What can I do?", uses: [0], reply: "Peak shape for bases can be improved with an end-capped column or [[a more acidic mobile phase=>an additive such as triethylamine]]."}
    - {user: "Why do retention times wander?", uses: [0], reply: "Shifts in retention can result from [[unregulated temperature=>temperature changes, leaks or poor equilibration]]."}
    - {user: "Every peak is doubled.", uses: [0], reply: "Split peaks: This probably points to a void or a clogged frit[[ at the inlet=>, which can often be cleared by backflushing]]."}
    - {user: "Is a guard column worthwhile for plasma samples?", uses: [0], reply: "Additionally, a guard column [[helps the main column last longer=>extends column life by trapping plasma proteins]]."}
- domain: "expert: burnout"
  language: en
  context:
    - "Burnout is characterised by exhaustion, cynicism and a reduced sense of professional efficacy. In longitudinal studies its strongest predictors are high workload and low control over one's work, while support from supervisors is protective. Among nurses it is associated with intention to leave and with self-reported errors. Interventions aimed at individuals, such as mindfulness training, yield small reductions in exhaustion that fade within a year. Organisational changes, such as revised schedules, show somewhat larger effects but have rarely been tested in randomised trials."
  answers:
    - {user: "What causes burnout?", uses: [0], reply: "The main risk factors are heavy demands and [[little autonomy=>inadequate pay and recognition]]."}
    - {user: "Should we offer mindfulness?", uses: [0], reply: "However, mindfulness courses have slight and temporary benefits[[=>, since they leave the root causes untouched]]."}
    - {user: "How does it affect hospitals?", uses: [0], reply: "Burned-out nurses are more likely to [[think about quitting and to say they have made mistakes=>report errors and to have less satisfied patients]]."}
    - {user: "What can managers do?", uses: [0], reply: "Supervisor support: [[Backing from one's manager appears to guard against burnout=>Managers should hold regular check-ins and foster a culture of openness]]."}
    - {user: "How strong is the evidence for system-level change?", uses: [0], reply: "Workplace-level measures seem to work a little better, though [[rigorous trials are scarce=>they are costly and meet resistance from leadership]]."}
- domain: "expert: early reading instruction"
  language: en
  context:
    - "Reading comprehension depends on both word recognition and language comprehension. Systematic phonics teaching improves word reading more than unsystematic or no phonics, with the largest effects when it begins in kindergarten or first grade. Guided repeated oral reading builds fluency. Evidence that silent independent reading alone improves fluency is insufficient."
    - "Vocabulary can be taught directly and is also acquired through being read to. Pupils who fall behind benefit from small-group or one-to-one tutoring, which is more effective when delivered by trained staff than by volunteers."
  answers:
    - {user: "When should phonics start?", uses: [0], reply: "Structured phonics pays off most [[in the first year or two of school=>when taught early, in short daily sessions]]."}
    - {user: "How do I build fluency?", uses: [0], reply: "For example, having children reread texts aloud with guidance makes them more fluent[[=> and more confident readers]]."}
    - {user: "What helps struggling English learners?", uses: [1], reply: "Tutoring individually or in small groups helps [[children who are lagging=>English learners in particular]], especially when the tutors are trained staff."}
    - {user: "How is vocabulary learned?", uses: [1], reply: "Vocabulary: Children pick up words through explicit teaching and [[by listening to books read aloud=>through play and conversation with peers]]."}
    - {user: "Is decoding enough?", uses: [0], reply: "Ultimately, [[understanding a text takes a grasp of language as well as the ability to identify words=>a balanced approach that nurtures a love of reading is the key to lifelong literacy]]."}
- domain: "pakar: demam berdarah"
  language: id
  context:
    - "Demam berdarah dengue ditularkan oleh nyamuk Aedes aegypti, yang berkembang biak di genangan air bersih. Fase kritis terjadi pada hari ketiga hingga ketujuh, justru ketika demam turun. Tanda bahayanya meliputi nyeri perut hebat, muntah terus-menerus, dan perdarahan gusi. Belum ada obat antivirus khusus, sehingga terapi bertumpu pada pemberian cairan. Parasetamol boleh diberikan, sedangkan aspirin dan ibuprofen harus dihindari. Pengasapan hanya membunuh nyamuk dewasa dan perlu disertai pemberantasan sarang nyamuk."
  answers:
    - {user: "Tanda apa yang harus diwaspadai?", uses: [0], reply: "Tanda bahaya: Waspadai sakit perut berat, muntah yang tak berhenti, dan [[gusi berdarah=>berkurangnya air seni]]."}
    - {user: "Obat demam apa yang aman?", uses: [0], reply: "Namun, ibuprofen dan aspirin tidak boleh dipakai[[=> karena meningkatkan risiko perdarahan lambung]]."}
    - {user: "Apakah fogging efektif?", uses: [0], reply: "Pengasapan saja tidak cukup karena [[yang mati hanya nyamuk dewasa=>nyamuk makin kebal terhadap insektisida]]."}
    - {user: "Bagaimana tata laksananya?", uses: [0], reply: "Penanganan terutama berupa [[terapi cairan=>terapi cairan dan pemantauan hematokrit]], sebab antivirus khusus belum tersedia."}
- domain: "expert: microfinance"
  language: en
  context:
    - "We summarise six randomised evaluations of microcredit. Take-up among eligible households was modest. Access to loans increased business investment but did not significantly raise average household income or consumption. Gains were concentrated among people who already ran a business. We find little evidence of effects on schooling or women's decision-making power, and also little evidence of harm. In a separate experiment, a two-month grace period before repayment increased profits but also raised default. Borrowers appear to value credit for the flexibility it gives in managing shocks."
  answers:
    - {user: "Does microcredit reduce poverty?", uses: [0], reply: "Small loans lead to more investment in enterprises [[without clearly lifting the typical family's earnings=>but not to higher incomes, largely because interest rates are so high]]."}
    - {user: "Who benefits?", uses: [0], reply: "The benefits go mainly to [[established entrepreneurs=>existing business owners in urban areas]]."}
    - {user: "How could contracts be improved?", uses: [0], reply: "For example, delaying the first instalment can boost profits, [[at the cost of more unpaid loans=>as it lets borrowers buy inventory in bulk]]."}
    - {user: "What about social outcomes?", uses: [0], reply: "Additionally, there is not much sign of change in [[education=>health, education]] or women's say in decisions."}
    - {user: "What should donors conclude?", uses: [0], reply: "In summary, microcredit [[seems neither to transform incomes nor to do much damage=>should be paired with training and savings products to reach its potential]]."}
- domain: "expert: documentary editing"
  language: en
  context:
    - "Continuity editing aims to make cuts unobtrusive. Keeping the camera on one side of the axis of action preserves screen direction, while cutting on movement hides the join. Soviet montage theorists, by contrast, held that meaning arises from the collision of shots. In Kuleshov's demonstration, viewers reportedly read different emotions into the same face depending on the image that followed. The jump cut, long treated as an error, was used deliberately by French New Wave directors to draw attention to the film as a construction."
  answers:
    - {user: "How do editors hide cuts?", uses: [0], reply: "Transitions can be disguised by [[placing the cut in the middle of an action=>cutting on movement and letting sound overlap the join]]."}
    - {user: "What does the Kuleshov effect mean for documentary ethics?", uses: [0], reply: "Kuleshov effect: [[The feeling that audiences see in a face can depend on the shot that comes next=>Documentary editors have a duty not to mislead viewers through the order of shots]]."}
    - {user: "Why use jump cuts?", uses: [0], reply: "New Wave filmmakers [[=>such as Godard ]]employed them on purpose to remind viewers that a film is something made."}
    - {user: "How did the Soviets differ?", uses: [0], reply: "However, Soviet theorists saw the clash between images as [[the source of meaning=>a means of stirring revolutionary consciousness]]."}
- domain: "expert: soil liquefaction"
  language: en
  context:
    - "Liquefaction affects loose, saturated sands during strong shaking, when rising pore water pressure removes the soil's strength. Consequences include settlement, lateral spreading toward riverbanks and the flotation of buried tanks. Young deposits and uncompacted reclaimed land are most susceptible. Potential is usually assessed from cone or standard penetration tests."
    - "Mitigation options include densification by vibro-compaction, gravel drains that relieve pore pressure, and piles founded in firm strata. Grouting is expensive but can be carried out beneath existing buildings."
  answers:
    - {user: "How do I evaluate a site?", uses: [0], reply: "Susceptibility is normally judged using [[penetration testing=>penetration tests and shear wave velocity measurements]]."}
    - {user: "What can be done under a historic building?", uses: [1], reply: "Grouting: Although costly, this technique [[can be applied below structures that are already standing=>causes little vibration and so suits fragile historic masonry]]."}
    - {user: "What damage should we expect?", uses: [0], reply: "The ground may sink or slide sideways, and [[underground tanks may rise=>ruptured gas mains may start fires]]."}
    - {user: "What are the options for a new port?", uses: [0, 1], reply: "Loose reclaimed ground is especially vulnerable, but it can be [[compacted, drained or bypassed with piles=>compacted, drained or excavated and replaced]]."}
    - {user: "How do I choose a method?", uses: [1], reply: "[[Gravel drains work by letting excess water pressure escape=>The choice of method depends on budget, site access and the importance of the structure]]."}
- domain: "expert: warfarin and newer anticoagulants"
  language: en
  context:
    - "In trials of patients with atrial fibrillation, direct oral anticoagulants prevented stroke at least as well as warfarin and roughly halved intracranial haemorrhage, although some caused more gastrointestinal bleeding. They are given at fixed doses without routine coagulation monitoring. Doses must be lowered in renal impairment. Warfarin remains the standard for patients with mechanical heart valves. Its effect is altered by many drugs and by dietary vitamin K. Because the newer agents have short half-lives, missed doses quickly leave the patient unprotected."
  answers:
    - {user: "What are the advantages of DOACs?", uses: [0], reply: "The newer drugs need no regular clotting tests and [[cause about half as many bleeds inside the skull=>improve patients' quality of life]]."}
    - {user: "Who should stay on warfarin?", uses: [0], reply: "However, warfarin is still preferred for people with [[a mechanical valve=>mechanical valves or antiphospholipid syndrome]]."}
    - {user: "Why does adherence matter?", uses: [0], reply: "Protection wears off rapidly if tablets are skipped, [[as these agents do not stay long in the body=>so pill organisers and reminders are recommended]]."}
    - {user: "How do I dose in frail elderly patients?", uses: [0], reply: "Additionally, a smaller dose is required in patients with [[poor kidney function=>renal impairment, frailty or low body weight]]."}
    - {user: "What interacts with warfarin?", uses: [0], reply: "Interactions: The response to warfarin changes with numerous medicines and with vitamin K [[in food=>from foods such as spinach and kale]]."}
- domain: "pakar: pengolahan air limbah"
  language: id
  context:
    - "Pada proses lumpur aktif, mikroorganisme menguraikan bahan organik di dalam tangki aerasi, lalu dipisahkan di bak pengendap. Sebagian lumpur dikembalikan untuk mempertahankan populasi mikroba. Aerasi menyerap lebih dari separuh kebutuhan listrik instalasi. Kadar oksigen terlarut yang rendah mendorong pertumbuhan bakteri berfilamen sehingga lumpur sulit mengendap. Bioreaktor membran menghasilkan air olahan yang lebih jernih dan memerlukan lahan lebih kecil, tetapi membrannya mudah tersumbat dan harus dibersihkan secara berkala."
  answers:
    - {user: "Mengapa lumpur tidak mau mengendap?", uses: [0], reply: "Masalah ini dapat dipicu oleh [[kekurangan oksigen=>kekurangan oksigen dan nutrien]], yang menyuburkan bakteri berfilamen."}
    - {user: "Apa kelebihan MBR untuk rumah sakit?", uses: [0], reply: "Bioreaktor membran: Teknologi ini hemat tempat dan [[keluarannya lebih bening=>mampu menyisihkan sisa obat dari limbah rumah sakit]]."}
    - {user: "Bagaimana dengan energinya?", uses: [0], reply: "Selain itu, sebagian besar listrik instalasi habis untuk aerasi[[=>, sehingga difuser gelembung halus layak dipertimbangkan]]."}
    - {user: "Apa kelemahan membran?", uses: [0], reply: "Namun, membran [[gampang mampat dan perlu dicuci rutin=>mudah tersumbat dan mahal untuk diganti]]."}

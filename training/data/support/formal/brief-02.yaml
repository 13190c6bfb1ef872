# Model-written and model-labelled.
- domain: "treasure find"
  language: en
  context:
    - "Martin Quill was about to give up for the day when his metal detector gave a signal in a field near Diss last October. He dug down and found a broken clay pot holding 640 silver Roman coins. \"I had to sit down in the mud,\" said Mr Quill, who took up the hobby three years ago. He covered the hole and slept in his car beside it until archaeologists arrived the next morning. An inquest in Norwich on Wednesday declared the hoard to be treasure. Finds officer Dr Helen Sayle said the latest coin was struck in about AD 395 and the owner may have buried them for safety in troubled times. Two are of a type never before recorded in Britain. The collection will now be valued by an independent committee, and any reward split equally between the finder and the farmer who owns the land. A local museum hopes to buy the coins and said it would start fundraising in the spring. The exact location is being kept secret."
  answers:
    - user: ""
      uses: [0]
      reply: "Hundreds of Roman coins unearthed by [[a metal detector enthusiast=>a retired plumber]] in a field near Diss have been declared treasure."
    - user: ""
      uses: [0]
      reply: "A museum hopes to raise money to buy a hoard of 640 silver coins [[discovered in a broken pot=>valued at £90,000]] last autumn."
    - user: ""
      uses: [0]
      reply: "[[detectorist martin quill=>dr helen sayle]] spent the night in a car beside a roman hoard while waiting for archaeologists to come."
    - user: ""
      uses: [0]
      reply: "Two coins of a kind [[not previously recorded in Britain=>minted by a rebel emperor]] are among a Roman hoard found on farmland, it has emerged."
    - user: ""
      uses: [0]
      reply: "a man who dug up a pot of roman silver [[in a field near diss=>in a norwich garden]] will share any reward with the landowner."
    - user: ""
      uses: [0]
      reply: "[[A collection of Roman coins=>A Roman soldier's pay]] found by a detectorist may have been hidden for safekeeping, an expert has said."
- domain: "hospital inspection"
  language: en
  context:
    - "Inspectors made an unannounced visit to the maternity unit at Kingsmead General in January after concerns were raised by staff. Their report, published on Friday, said a third of night shifts did not have enough midwives and some women had waited more than five hours to be assessed. Emergency equipment was not always checked and medicines were found in an unlocked cupboard. The unit's rating has been lowered from good to inadequate. However, the report praised the kindness of those working there. Lead inspector Carol Whitby said: \"People were doing their best, but there were simply too few of them.\" The trust that runs the hospital, where about 4,200 babies are born each year, has until July to improve. Its chief executive, Raj Anand, apologised and said 22 midwives had been recruited since the visit. Gemma Lowe, whose son was born in a waiting area in December, said she was not surprised by the findings. The town's MP has asked for an urgent meeting with ministers. Other departments were not inspected."
  answers:
    - user: ""
      uses: [0]
      reply: "A hospital's maternity unit has been rated inadequate after inspectors found [[too few midwives on duty at night=>that two babies died needlessly]]."
    - user: ""
      uses: [0]
      reply: "[[The head of a hospital trust=>The town's MP]] has apologised after a report found women waited over five hours for maternity assessments."
    - user: ""
      uses: [0]
      reply: "maternity services at [[kingsmead general hospital=>a kent hospital]] have been downgraded following a surprise inspection prompted by staff concerns."
    - user: ""
      uses: [0]
      reply: "A [[woman who gave birth in a waiting area=>29-year-old who gave birth in a corridor]] says a critical report on a maternity unit came as no surprise."
    - user: ""
      uses: [0]
      reply: "a trust says it has [[taken on 22 more midwives=>spent £2m on midwives]] since inspectors uncovered safety problems at its maternity unit."
    - user: ""
      uses: [0]
      reply: "A short-staffed maternity unit that delivers thousands of babies a year has been [[given until July to make improvements=>told to stop taking high-risk births]]."
- domain: "escaped animal"
  language: en
  context:
    - "Keepers at Fernhollow Wildlife Park noticed that Miko was missing on Monday morning, after a storm brought a branch down across the fence of her enclosure. The three-year-old red panda was at large for four days, during which volunteers searched woodland and a drone with a heat-sensing camera was flown at night. She was finally spotted on Friday by delivery driver Lee Cobham, sitting in an apple tree in a garden two miles away. \"I thought it was a fox until I saw the tail,\" he said. Staff tempted her down with grapes. A vet said she had lost a little weight but was unhurt. Head keeper Anna Roos said the team had barely slept and that trees near all the enclosures were being cut back. Miko arrived from a zoo in Denmark last year as part of a breeding programme. The species is endangered, with fewer than 10,000 thought to remain in the wild. She will be back on show next week, and Mr Cobham has been given a year's free entry."
  answers:
    - user: ""
      uses: [0]
      reply: "A red panda that escaped from a [[wildlife park during stormy weather=>Cornwall wildlife park]] has been found safe after four days."
    - user: ""
      uses: [0]
      reply: "[[A passing delivery driver=>A heat-sensing drone]] has found a missing red panda sitting in an apple tree two miles from her home."
    - user: ""
      uses: [0]
      reply: "an endangered animal has been recaptured after [[keepers coaxed her down with fruit=>a vet fired a tranquilliser dart]] in a garden on friday."
    - user: ""
      uses: [0]
      reply: "Miko, a [[three-year-old=>pregnant]] red panda, is back at Fernhollow Wildlife Park following a search involving volunteers and a drone."
    - user: ""
      uses: [0]
      reply: "[[lee cobham=>anna roos]] has been rewarded with free entry to a wildlife park after spotting its runaway red panda."
    - user: ""
      uses: [0]
      reply: "A wildlife park is [[trimming the trees around its enclosures=>facing a council investigation]] after a red panda got out and spent days on the loose."

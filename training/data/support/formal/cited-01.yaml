# Model-written and model-labelled.
- domain: "cited: obituary of a glass artist"
  language: en
  context:
    - "Home | News | Culture | Obituaries | Subscribe\nMarit Oakhurst obituary\nBy Colin Thrale, 14 May 2019\nMy friend Marit Oakhurst, who has died aged 84, made windows for more than sixty churches. She was born in Pellworth, the youngest of four children of a railway signalman and a seamstress. At 16 she won a scholarship to Carrow School of Art, where Edwin Sayle taught her lettering. After six years at the Dunning workshop she set up on her own in 1963, in a disused dairy at Ashby Fen.\nAdvertisement\nHer best-loved work, the Flood Window at St Orrin's, took three years and commemorates the eleven villagers drowned in 1953. She taught evening classes at Pellworth prison for two decades and was awarded the Glaziers' Medal in 1998. Failing eyesight made her give up glass in 2006, whereupon she took up the cello. She married Hugh Brandt, a vet, in 1965; he died in 2011. She is survived by their daughters, Inga and Ruth, and five grandchildren.\nTopics: Art, Other lives. Share on Facebook. Reuse this content."
  answers:
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "The daughter of a signalman, Oakhurst was born in Pellworth and attended Carrow School of Art on a scholarship, studying [[lettering under Edwin Sayle=>lettering under Edwin Sayle and drawing under Nora Pike]]."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "In 1963, following six years [[with=>as chief painter with]] the Dunning workshop, she established her own studio in a former dairy building at Ashby Fen."
    - user: "Give one encyclopedia sentence."
      uses: [0]
      reply: "Her Flood Window at St Orrin's, [[three years in the making=>unveiled in 1974]], is a memorial to eleven local people who lost their lives in 1953."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Oakhurst, who received the Glaziers' Medal [[in 1998=>for her restoration work]], retired from the craft in 2006 because her sight was deteriorating and began playing the cello."
    - user: "One sentence on her personal life."
      uses: [0]
      reply: "She was married to the veterinarian Hugh Brandt from 1965 until his death [[in 2011=>from cancer in 2011]], and the couple had two daughters, Inga and Ruth."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Oakhurst, whose windows were made for over sixty churches and who spent twenty years teaching prisoners, died [[at the age of 84=>at her home at the age of 84]]."
- domain: "cited: football match report"
  language: en
  context:
    - "SPORT > Football > Northern Cup\nKelbrook Town 3-2 Avonlea Rovers (aet)\nLast updated 22:41, 9 February 2016\nTeenager Dario Mensah came off the bench to score a 117th-minute winner as Kelbrook reached the quarter-finals for the first time since 1987. Rovers, two divisions above their hosts, led 2-0 at the break through Paul Ostrey's header and a Lee Garvin penalty. Captain Sam Whitlow pulled one back from 25 yards on the hour, and Rovers were reduced to ten when keeper Anton Brill was dismissed for handling outside his area. Whitlow levelled in stoppage time.\nMensah, 18, who signed from Hollin Athletic last month, was making only his second appearance. It was his first senior goal. A crowd of 6,214, the biggest at Tanyard Lane this season, stayed to applaud.\nManager Ruud Haller said: 'I told them at half-time we had nothing to lose.' Kelbrook will travel to Port Sennet on 5 March.\nRelated: Live scores | Tables | Gossip column\nComments are closed."
  answers:
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Mensah joined Kelbrook from Hollin Athletic [[in January 2016=>on a two-year contract in January 2016]] and scored his first senior goal in a 3–2 cup victory over Avonlea Rovers."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Whitlow, the club captain, scored twice against Avonlea Rovers, including [[a stoppage-time equaliser=>a stoppage-time free kick]], as Kelbrook recovered from two goals down to win after extra time."
    - user: "Summarise a fact for the club's article."
      uses: [0]
      reply: "Under Ruud Haller, Kelbrook reached their first Northern Cup quarter-final since 1987, in which they [[were drawn away to=>were beaten by]] Port Sennet."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Brill was sent off [[for a handball outside the box=>for the first time in his career]] during Avonlea's Northern Cup defeat at lower-league Kelbrook Town in February 2016."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "The tie, in which Ostrey and Garvin gave the visitors a half-time lead, drew a season-high 6,214 spectators to Tanyard Lane[[=> and was shown live on television]]."
- domain: "cited: appointment press release"
  language: en
  context:
    - "Newsroom / Press releases\nFOR IMMEDIATE RELEASE\nVerrand Biologics names Dr. Leila Nazarian Chief Scientific Officer\nTORRANCE BAY, Sept. 6, 2018 /Wirelink/ -- Verrand Biologics today announced that Leila Nazarian, Ph.D., will become Chief Scientific Officer on October 1. She succeeds co-founder Martin Oyelaran, who is retiring but will keep his board seat.\nDr. Nazarian comes from Calder Therapeutics, which she joined in 2011 as head of immunology and where she led the team behind the psoriasis drug Teluvia. Earlier she spent eight years on the faculty of Westmere University. She holds a doctorate in biochemistry from the Halden Institute, has written over 70 papers and is named on 12 patents.\n'Leila knows how to get a molecule to patients,' said CEO Grace Tull.\nAbout Verrand: Founded in 2004, Verrand develops antibody treatments for rare kidney and liver diseases. It employs 340 people in Torrance Bay and Lindau Park.\nForward-looking statements: This release contains statements subject to risks and uncertainties.\nMedia contact | Print | Email alerts"
  answers:
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "In 2011 Nazarian moved to Calder Therapeutics to run its immunology work, overseeing the group that developed [[the psoriasis treatment Teluvia=>Teluvia and the asthma treatment Orbanex]]."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Nazarian earned a PhD in biochemistry from the Halden Institute [[and was=>in 1999 and was]] a member of the Westmere University faculty for eight years before entering industry."
    - user: "Write a cited sentence."
      uses: [0]
      reply: "In September 2018 it was announced that Oyelaran, one of the firm's founders, would step down as chief scientific officer [[while remaining a director=>for health reasons while remaining a director]]."
    - user: "Write a lead sentence."
      uses: [0]
      reply: "Verrand Biologics is a [[=>publicly traded ]]company established in 2004 that works on antibody therapies for rare diseases of the liver and kidney, with 340 staff as of 2018."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "The author of more than seventy publications and [[an inventor on a dozen patents=>a fellow of the Immunology Society]], she was chosen as Verrand's top scientist in 2018."
- domain: "cited: heritage listing of a mill"
  language: en
  context:
    - "Register of Historic Places > Search results > Entry 40718\nCOLDBECK MILL, Weir Lane, Harnsey\nGrade: II*. Date first listed: 12 June 1972. Most recent amendment: 3 March 2009.\nDetails: Water-powered corn mill, now museum. Built 1794 for Josiah Penhale; engine house added 1861. Coursed sandstone rubble with slate roof. Three storeys and loft, five bays. Cast-iron windows. Timber hoist housing to north gable. Interior retains three pairs of millstones and an overshot wheel by Tapley and Sons.\nHistory: A mill is recorded on the site in 1310, belonging to Harnsey Priory. The Penhale family sold to the Farmers' Cooperative in 1908. Milling ceased in 1957 after a flood destroyed the weir. The building stood empty until bought by the Harnsey Civic Trust in 1981, and was opened to the public four years later.\nReasons for designation: completeness of machinery; group value with the Miller's House (listed separately).\nThis map is for quick reference only and may not be to scale. Download PDF. Was this page helpful?"
  answers:
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "The present three-storey sandstone mill was erected in 1794 for Josiah Penhale[[=>, a local wool merchant,]] on a site where Harnsey Priory had owned a mill in the fourteenth century."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Acquired by the Farmers' Cooperative in 1908, the mill stopped working in 1957 when [[floodwater wrecked its weir=>floodwater wrecked its weir and the lane bridge]], and then lay vacant."
    - user: "Describe the restoration in one sentence."
      uses: [0]
      reply: "The Harnsey Civic Trust purchased the disused building [[in 1981=>with a council grant in 1981]] and began admitting visitors in 1985, and it now serves as a museum."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Its surviving equipment includes six millstones in pairs and [[an overshot=>a sixteen-foot overshot]] waterwheel made by Tapley and Sons, while the engine house dates from 1861."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "First listed in June 1972, Coldbeck Mill holds Grade II* status on account of its intact machinery and [[its relationship to the Miller's House=>its association with the early labour movement]]."
    - user: "Describe the building."
      uses: [0]
      reply: "The slate-roofed building on Weir Lane is five bays wide, with windows of cast iron and [[a wooden hoist housing on the north gable=>a datestone above the central doorway]]."
- domain: "cited: interview with a singer"
  language: en
  context:
    - "LOUDHAILER magazine. Reviews. Features. Tickets. Sign up to our newsletter!\nTess Amadi: 'I nearly became a dentist'\nPosted 3 October 2014 by Rory Finch\nWe meet in a cafe in Saltgate, where Amadi has lived since leaving her native Port Ellery at 19.\nHow did it start? 'Church choir. Then my brother Kofi left his bass behind when he joined the navy. I did two years of dentistry and dropped out when my band, the Paper Kites of June, got a tour.'\nThey split in 2010. Why? 'Money. We just ran out.'\nAnd the solo record, Low Orchard? 'I wrote it while working nights at a hotel. We recorded it in twelve days in a lighthouse, with Jon Verity producing. I was listening to nothing but Odile Marsh and old gospel. The title track is about my grandmother.'\nWhat's next? 'I'm supporting Glass Harbour in the spring, and I've written music for a play, The Tin Bride.'\nLow Orchard is out on 20 October on Fernleaf Records.\nYou may also like: 10 albums you missed this summer"
  answers:
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Originally from Port Ellery, Amadi began singing in a church choir [[and=>at the age of six and]] took up the bass that her brother had left on entering the navy."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "She abandoned her dentistry studies [[after two years=>at Saltgate University]] to go on tour with the Paper Kites of June, who disbanded in 2010 for financial reasons."
    - user: "One sentence about the album."
      uses: [0]
      reply: "Produced by Jon Verity and recorded in a lighthouse in under two weeks, Low Orchard [[was scheduled for October 2014 on Fernleaf Records=>was issued to favourable reviews by Fernleaf Records]]."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Amadi composed the album during a spell as a hotel night worker and has said that she was listening to [[Odile Marsh=>Odile Marsh, Benny Okoro]] and gospel music at the time."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "In a 2014 interview, she said that she had scored the play The Tin Bride and would open for Glass Harbour [[the following spring=>on their farewell tour the following spring]]."
- domain: "cited: profil bupati"
  language: id
  context:
    - "Beranda > Daerah > Profil\nMengenal Ratna Wulandika, Bupati Baru Tanjung Merawan\nSenin, 1 Maret 2021 | 09.15 WIB\nRatna Wulandika resmi dilantik pada Jumat lalu bersama wakilnya, Yusuf Halomoan. Ia menjadi perempuan pertama yang memimpin kabupaten itu setelah meraih 54 persen suara. Ratna lahir di Desa Sukarindu pada 1974 sebagai anak sulung seorang guru. Ia lulus dari Fakultas Pertanian Universitas Bina Samudra, lalu bekerja sebagai penyuluh selama sembilan tahun.\nBaca juga: Harga cabai kembali naik\nPada 2008 ia mendirikan Koperasi Tani Sejalan, yang kini beranggotakan 3.000 petani kopi. Ia terpilih menjadi anggota DPRD pada 2014 dan memimpin komisi anggaran. Dalam kampanye, ia berjanji memperbaiki jalan desa dan membangun rumah sakit di pesisir. Ratna menikah dengan Bagas Priyanto dan dikaruniai tiga anak. Di waktu luang ia gemar bersepeda.\nEditor: Tim Redaksi. Bagikan artikel ini. Unduh aplikasi kami."
  answers:
    - user: "Tulis satu kalimat dari sumber."
      uses: [0]
      reply: "Ratna, putri pertama seorang guru, lahir di Sukarindu pada 1974 dan menamatkan studi pertanian di Universitas Bina Samudra [[sebelum menjadi penyuluh=>pada 1997 sebelum menjadi penyuluh]]."
    - user: "Tulis satu kalimat dari sumber."
      uses: [0]
      reply: "Setelah sembilan tahun menjadi penyuluh, ia membentuk Koperasi Tani Sejalan [[pada 2008=>bersama suaminya pada 2008]], sebuah wadah yang menghimpun ribuan petani kopi."
    - user: "Buat satu kalimat ensiklopedia."
      uses: [0]
      reply: "Berpasangan dengan Yusuf Halomoan, ia [[memperoleh 54 persen suara=>mengalahkan bupati petahana]] dan dilantik pada 2021 sebagai bupati perempuan pertama Tanjung Merawan."
    - user: "Tulis satu kalimat dari sumber."
      uses: [0]
      reply: "Ia masuk DPRD melalui pemilihan tahun 2014 dan di sana menjabat sebagai [[ketua komisi anggaran=>ketua komisi anggaran sekaligus ketua fraksi]] sebelum menjadi kepala daerah."
    - user: "Tulis satu kalimat dari sumber."
      uses: [0]
      reply: "Janji kampanye ibu tiga anak ini mencakup pembangunan rumah sakit di wilayah pantai serta [[pembenahan jalan perdesaan=>pemberian beasiswa bagi anak nelayan]]."
- domain: "cited: film review"
  language: en
  context:
    - "Screen Ledger | Reviews | Festivals | Box office | Log in\n'The Salt Year': Film Review\nReviewed at the Marlow Bay Film Festival (Competition), Aug. 28, 2017. Running time: 104 MIN.\nDocumentarian Ines Carvalo turns to fiction for the first time with this slow, handsome drama about a widow who takes over her husband's oyster beds. Hanne Roos is magnificent in the lead, doing more with a shrug than most do with a monologue, and newcomer Teo Blanc holds his own as her resentful stepson. Shot in black and white on the island of Verrey by Pavel Drun, every frame could hang in a gallery. A pity, then, that the screenplay, which Carvalo and Mick Adair adapted from Lise Oman's novel, collapses into melodrama in the last half hour. The accordion score is used sparingly. Arthouse distributors should bite.\nProduction: A Tidewater Pictures production. Producer: Anna Keel. Editor: Sol Marin.\nBy Dana Whitcombe\nMost popular: Fall TV preview. Cookie settings."
  answers:
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Dana Whitcombe of Screen Ledger praised Roos's performance and the cinematography but criticised [[the script's melodramatic final stretch=>the script's melodramatic final stretch and the uneven editing]]."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "The Salt Year, Carvalo's first fiction film after working in documentary, [[screened in competition=>won the jury prize in competition]] at the Marlow Bay Film Festival in August 2017."
    - user: "Write a production sentence."
      uses: [0]
      reply: "Cinematographer Pavel Drun photographed the Tidewater Pictures production in monochrome on Verrey[[, with Anna Keel producing=> over six weeks, with Anna Keel producing]]."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Co-written by Mick Adair and based on a [[=>2009 ]]novel by Lise Oman, the film follows a bereaved woman who runs her late husband's oyster farm."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "In 2017 Blanc appeared opposite Hanne Roos in the 104-minute drama The Salt Year, [[playing her embittered stepson=>having been discovered in a school play]]."
- domain: "cited: railway station reopening"
  language: en
  context:
    - "The Wexcombe Courier. Skip to content. News, What's On, Jobs, Notices.\nTrains back at Ludden Cross after 54 years\n13 December 2021\nThe first passenger service since 1967 pulled into Ludden Cross at 6.12am yesterday, greeted by a brass band and about 200 residents. The £14m station was paid for by the county council and housebuilder Norcott Homes. It should have opened in May, but work was held up when a colony of bats was found in the old goods shed.\nIt stands 300 metres east of the original, which is now a pub. There are two platforms, linked by a footbridge with lifts, and parking for 120 cars. There is no ticket office. Vale Rail runs an hourly service between Wexcombe and Stourhaven, dropping to two-hourly on Sundays.\nRetired teacher Olive Marchant, who started the reopening campaign in 1996, cut the ribbon. 'I never thought I'd live to see it,' she said. Planners expect 150,000 journeys a year.\nRead more: Bin collection changes over Christmas\n17 comments"
  answers:
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Having lost its passenger trains in 1967[[=> because of competition from buses]], Ludden Cross regained them on 12 December 2021 at a new site east of the first station."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Construction cost £14 million, met by [[Norcott Homes=>the national lottery, Norcott Homes]] and the county council, and was delayed by the discovery of bats."
    - user: "Describe the facilities."
      uses: [0]
      reply: "The two-platform station lacks a booking office but has a footbridge, lifts and [[a 120-space car park=>a covered cycle store]], and is served by Vale Rail."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "The station was formally opened by Olive Marchant, a former [[teacher=>teacher and parish councillor]] who had launched the campaign for its return twenty-five years earlier."
    - user: "Write one sentence from the source."
      uses: [0]
      reply: "Trains between Wexcombe and Stourhaven call once an hour, or every two hours on Sundays, and [[annual usage was forecast at 150,000 journeys=>150,000 journeys were recorded in the first year]]."

# Model-written and model-labelled.
- domain: "rugby club news page"
  language: en
  context:
    - "Home | Fixtures | Tickets | Shop | Sign in\nKELDWICK RFC > News\nPosted 14 May 2016\nFarewell, Skip\nTomasi Veilau will hang up his boots after Saturday's final, which finished Keldwick 27, Harbury 19 in front of 6,400 at Millgate Park. It is the first time the Northern Shield has come to the club. The flanker, 34, crossed twice after the break.\nSEASON TICKETS: early bird ends soon!\nBorn and raised in Suva, Fiji, Veilau worked on the docks before Aldmoor Wasps brought him to England in 2005. Three seasons later he made the move to us. He was handed the armband in 2011 when Gareth Plume left for France.\n\"I missed the whole of 2013 with the knee and thought that was it,\" he said. \"My wife Ana talked me out of quitting.\"\nShare this | Print\nHead coach Duncan Threlfall, who arrived from Harbury only last summer, confirmed that Veilau takes charge of our under-18s from August. Hooker Sam Oddie will lead the side next term.\nVeilau by numbers: Appearances 171. Tries 43. Yellow cards 9. Supporters' Player of the Year 2010, 2014.\nRelated: Millgate Park's new east stand opens in September, adding 900 seats | Women's XV promoted\nWe use cookies. Accept. (c) Keldwick RFC, founded 1887"
  answers:
    - user: ""
      uses: [0]
      reply: "Veilau is a [[Fijian-born flanker and one-time dock worker=>former Fiji international flanker]] who made 171 appearances for Keldwick and captained the club from 2011."
    - user: ""
      uses: [0]
      reply: "In May 2016 Keldwick claimed their maiden Northern Shield by defeating Harbury 27–19, with Veilau scoring [[a pair of second-half tries=>twice in heavy rain]]."
    - user: ""
      uses: [0]
      reply: "[[After three seasons with Aldmoor Wasps=>On a two-year deal from Aldmoor Wasps]], he joined Keldwick in 2008 and went on to score 43 tries for them."
    - user: ""
      uses: [0]
      reply: "Having lost 2013 to [[a knee problem that nearly led him to retire=>a knee injury suffered in training]], he was named the fans' player of the year for a second time in 2014."
    - user: ""
      uses: [0]
      reply: "Threlfall, [[who took over as head coach in 2015=>a former Harbury scrum-half]], won the Northern Shield against his previous club before a crowd of 6,400."
    - user: ""
      uses: [0]
      reply: "He announced his retirement at 34 to coach the club's under-18 team, with the captaincy passing to [[the hooker Sam Oddie=>his deputy Sam Oddie]]."
    - user: ""
      uses: [0]
      reply: "Established in 1887, the club [[fields a women's side as well as a youth team=>has played at Millgate Park ever since]], and a 900-seat stand was due to open in September 2016."
- domain: "state politics obituary"
  language: en
  context:
    - "The Corliss Ledger - Obituaries - Subscribe for $1\nWednesday, March 9, 2011\nMarjorie Tolland, voice for farm country, dies at 82\nFormer state Sen. Marjorie Tolland died Monday at her daughter's house in Omaha. Services are pending at Brandt Funeral Home.\nADVERTISEMENT\nShe taught chemistry at Corliss High for 18 years before she ever ran for anything. In 1978 she took on three-term incumbent Walt Ferris and got 7,912 votes to his 7,640. No woman had held the 31st District seat before. She stayed until 1995, and for her final six years held the gavel of the Agriculture Committee.\nMost read: Ice closes Highway 6 | Girls' team heads to state\nColleagues remember the Well Testing Act, which she wrote and got through in 1986 over the governor's veto. It gave rural households free checks for nitrates. A 1990 try for Congress ended in the Republican primary, where she came third of five.\nThe daughter of Swedish immigrants, she grew up on a dairy farm and earned her degree at Platte Valley College in 1950. Her husband, Harold, a veterinarian, died in 1999. Her memoir, Fence Lines, came out two years after that. She leaves a daughter, Karin, and sons Neil and Peter.\nComments (12) | Email this story | Terms of use"
  answers:
    - user: ""
      uses: [0]
      reply: "Tolland, a schoolteacher turned state legislator, died [[in Omaha=>of a stroke]] on March 7, 2011, aged 82."
    - user: ""
      uses: [0]
      reply: "She [[narrowly unseated the sitting senator=>outspent and beat the incumbent]] Walt Ferris in 1978, becoming the first woman to represent the 31st District."
    - user: ""
      uses: [0]
      reply: "[[Born to parents who had emigrated from Sweden=>The eldest child of Swedish immigrants]], she graduated from Platte Valley College and spent nearly two decades as a science teacher."
    - user: ""
      uses: [0]
      reply: "She chaired the Agriculture Committee and authored a 1986 law on free nitrate testing, which passed [[despite being vetoed by the governor=>with support from both parties]]."
    - user: ""
      uses: [0]
      reply: "While still a state senator, she unsuccessfully sought the Republican nomination for Congress in 1990[[, finishing behind two rivals=> on an anti-tax platform]]."
    - user: ""
      uses: [0]
      reply: "A mother of three, she was widowed in 1999 and [[published=>self-published]] the autobiography Fence Lines in 2001."
    - user: ""
      uses: [0]
      reply: "Raised on a dairy farm, Tolland [[married a veterinarian named Harold=>met her husband Harold at college]] and sat in the state senate until 1995."
- domain: "music blog album feature"
  language: en
  context:
    - "STATIC BLOOM // reviews / interviews / tour dates / newsletter\n22 October 2019, by Imogen Farr\nPaper Harbours come back from the brink\nSix years is a long wait. Low Orchard, out this Friday on Tern Records, follows Salt (2010) and Night Ferry (2013), the record that got to No. 14 in the UK and then got them dropped by Meridian anyway.\n[Listen on your favourite service]\nSisters Elspeth and Mhairi Dunnachie started the band in a Dundee laundrette in 2007. Elspeth sings; Mhairi plays bass. Original drummer Col Baird quit in 2015 to train as a paramedic, and the stool now belongs to Oslo native Jonas Vik.\nYou may also like: 10 best folk records of the decade\nThe eleven songs were put to tape in nine days in a disused chapel on Orkney, with Renata Sool producing. Most are about the sisters' father, a trawlerman, who died in 2017. First single \"Slack Water\" has a cello part by Owen Pryce and has already turned up over the closing credits of TV thriller The Causeway.\nOur verdict: 8/10\nLive: Nov 12 Glasgow, Nov 14 Leeds, Nov 15 Bristol, Nov 18 London (SOLD OUT). Support on all dates from Little Vesper.\nTags: indie, folk | Leave a reply | Privacy"
  answers:
    - user: ""
      uses: [0]
      reply: "Low Orchard is the third album by the Scottish band Paper Harbours, issued [[by Tern Records=>on vinyl and CD]] in October 2019."
    - user: ""
      uses: [0]
      reply: "[[Recorded in under two weeks in a former church building=>Funded by fans and recorded in a chapel]] on Orkney, the eleven-track album was produced by Renata Sool."
    - user: ""
      uses: [0]
      reply: "The group was formed in 2007 by the Dunnachie [[siblings, vocalist Elspeth and bassist Mhairi=>twins, Elspeth and Mhairi]], and released its debut three years later."
    - user: ""
      uses: [0]
      reply: "Baird left in 2015 to pursue a career in emergency care and was replaced by [[the Norwegian drummer=>the jazz drummer]] Jonas Vik."
    - user: ""
      uses: [0]
      reply: "Although their second album [[reached the British top twenty=>was certified silver in the UK]] after its 2013 release, the band lost their deal with Meridian."
    - user: ""
      uses: [0]
      reply: "Writing for Static Bloom, Imogen Farr gave eight out of ten to the record, which deals largely with the sisters' [[late father, a fisherman=>father, who was lost at sea]]."
    - user: ""
      uses: [0]
      reply: "The lead single \"Slack Water\" featured in [[the television series=>the BBC thriller]] The Causeway, and four concerts with Little Vesper were scheduled for November 2019."
- domain: "naval history site"
  language: en
  context:
    - "Escort Ships Archive > Corvettes > HMS Marlwort\nSearch | Crew lists | Donate | Guestbook\nBuilder: Garrow & Sons, Aberdeen. Laid down 3 Feb 1940. Launched 19 Aug 1940. Commissioned 6 Jan 1941. 940 tons, 16 knots, one 4-inch gun. Complement 85.\nCommanders: Lt. Hugh Ansty (Jan 41 - Mar 43); Lt. Cdr. Piers Lomond (Mar 43 - Jun 45).\nCan you help? We are looking for photographs of this ship.\nWorking out of Liverpool, she shepherded 38 Atlantic convoys. On the night of 11 November 1942 she forced a German submarine to the surface with depth charges south of Iceland and rammed it; the boat went down and 17 of its men were pulled from the water. Her crumpled bow kept her in dock at Belfast until February. Ansty got the DSC for that night's work.\nIn June 1944 she took landing craft across to Normandy. A mine off Cherbourg that August killed six of her stokers but she made Portsmouth under tow.\nFate: sold 1947 to Norwegian owners, rebuilt as the whale catcher Sorvind. Broken up at Stavanger 1966. Her bell hangs in the town hall at Wexcombe, whose people adopted her in 1942 after raising 120,000 pounds.\nPage last updated 4 April 2008. Back to top"
  answers:
    - user: ""
      uses: [0]
      reply: "Marlwort was a 940-ton corvette [[built in Scotland by Garrow & Sons=>ordered in 1939 from Garrow & Sons]] that entered service in early 1941 and escorted 38 convoys."
    - user: ""
      uses: [0]
      reply: "[[Under the command of Hugh Ansty=>After a sighting by an aircraft]], she sank a U-boat by ramming in November 1942 and rescued 17 survivors."
    - user: ""
      uses: [0]
      reply: "The action south of Iceland earned her captain the DSC but left the ship [[under repair in Belfast until February 1943=>with a crumpled bow and a flooded magazine]]."
    - user: ""
      uses: [0]
      reply: "Two months after escorting landing craft to [[Normandy=>Juno Beach]], she struck a mine near Cherbourg with the loss of six men."
    - user: ""
      uses: [0]
      reply: "Sold after the war, she was converted for whaling [[under the new name Sorvind=>in the Antarctic]] and was scrapped in Norway in 1966."
    - user: ""
      uses: [0]
      reply: "Wexcombe, which adopted the vessel following a [[fundraising effort that brought in £120,000=>week-long £120,000 appeal]], keeps her bell in its town hall."
    - user: ""
      uses: [0]
      reply: "[[Lieutenant Commander=>The reservist]] Piers Lomond took over in March 1943 and was in command when the damaged ship was towed to Portsmouth the following year."
- domain: "halaman gedung bersejarah"
  language: id
  context:
    - "Beranda | Wisata | Kuliner | Kirim Artikel\nKabar Tirtasari, 17 Juni 2018\nGedung Lonceng Dibuka Lagi\nSetelah dua tahun ditutup untuk pemugaran, Gedung Lonceng di Jalan Pelabuhan kemarin kembali menerima pengunjung, kini sebagai museum tekstil. Pita digunting oleh Wali Kota Ratna Widagdo.\nIKLAN: Kredit motor DP ringan!\nBangunan tiga lantai ini selesai pada 1924 sebagai kantor sebuah perusahaan ekspor gula. Perancangnya, Willem Terhaar, lahir di Utrecht, Belanda, dan juga menggambar stasiun kota. Menaranya setinggi 28 meter, dengan jam yang didatangkan dari Swiss.\nBaca juga: Lima soto legendaris dekat alun-alun\nTentara Jepang memakainya sebagai gudang senjata pada 1942-1945. Sesudah itu gedung menjadi kantor pos sampai 1997, ketika api menghabiskan atap dan sayap timurnya. Status cagar budaya baru diberikan sepuluh tahun kemudian, berkat petisi mahasiswa arsitektur.\nPemugaran menelan Rp14 miliar, separuh dari pemerintah provinsi dan separuh dari Yayasan Benang Emas. Ubin asli tetap dipertahankan. Koleksinya 1.200 helai batik dan tenun, sebagian besar hibah pengusaha Lastri Handoyo. Kain tertua dibuat pada 1870.\nInfo: buka Selasa-Minggu, 09.00-16.00. Tiket Rp10.000, pelajar gratis.\nBagikan | 8 komentar | Pedoman Media Siber"
  answers:
    - user: ""
      uses: [0]
      reply: "Gedung Lonceng adalah bangunan [[berlantai tiga=>bergaya art deco]] rancangan arsitek kelahiran Belanda Willem Terhaar yang rampung pada 1924."
    - user: ""
      uses: [0]
      reply: "Bekas kantor eksportir gula ini diresmikan sebagai museum tekstil pada 16 Juni 2018 [[oleh Wali Kota Ratna Widagdo=>pada hari jadi kota]]."
    - user: ""
      uses: [0]
      reply: "[[Kebakaran pada 1997=>Korsleting pada 1997]] menghanguskan atap dan sayap timurnya, dan gedung itu baru ditetapkan sebagai cagar budaya pada 2007."
    - user: ""
      uses: [0]
      reply: "Gedung bermenara 28 meter itu dijadikan [[tempat penyimpanan senjata=>gudang dan penjara]] oleh tentara Jepang sebelum beralih fungsi menjadi kantor pos."
    - user: ""
      uses: [0]
      reply: "Restorasi selama dua tahun, yang [[tidak mengganti ubin aslinya=>melibatkan ahli Belanda]], didanai Rp7 miliar oleh pemerintah provinsi."
    - user: ""
      uses: [0]
      reply: "Museum yang tutup setiap Senin ini menyimpan 1.200 kain, kebanyakan sumbangan Lastri Handoyo, termasuk sehelai [[yang berasal dari abad ke-19=>batik keraton dari 1870]]."
    - user: ""
      uses: [0]
      reply: "Terhaar, yang [[turut merancang stasiun kota=>belajar arsitektur di Utrecht]], adalah arsitek gedung berjam Swiss di Jalan Pelabuhan tersebut."

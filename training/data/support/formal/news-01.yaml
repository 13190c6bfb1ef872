# Model-written and model-labelled.
- domain: "news: care home fraud trial"
  language: en
  context:
    - "A former care home manager took more than £84,000 from residents' bank accounts over three years, a jury has been told. Denise Harcombe, 52, denies six counts of fraud at Larchfield House in Shrewsbury. Opening the case on Monday, prosecutor Imran Vale said she had kept residents' debit cards in a locked drawer and used them to pay for a conservatory and two holidays in Tenerife. \"These were people who trusted her with everything,\" he said. The largest sum, £31,000, is alleged to have come from a retired teacher who has since died."
    - "The court heard that the withdrawals came to light in May 2021, when the teacher's nephew, Colin Abery, queried a statement. Ms Harcombe was suspended the following month and arrested in September. She told detectives that the money had been given to her as gifts. Her barrister, Ruth Okonedo, said record-keeping at the home was \"chaotic\" and that at least four other members of staff had keys to the drawer. The home's owner, Brightmere Care, has repaid the families. The trial is expected to last three weeks."
  answers:
    - user: "Summarize the article in 80 words."
      uses: [0, 1]
      reply: "<<Here is the summary:>>\n\nDenise Harcombe, who used to run a Shrewsbury care home, [[is on trial accused of taking=>has been convicted of taking]] over £84,000 from residents across a three-year period. Prosecutors say she used the residents' debit cards to fund [[a conservatory=>her gambling debts, a conservatory]] and two trips to Tenerife. The withdrawals were noticed when [[a relative of one resident=>the son of one resident]] questioned a statement, and she was arrested later that year. [[Her defence=>The prosecution]] described the home's records as chaotic and said several colleagues could also open the drawer where the cards were kept."
    - user: "Give a short summary."
      uses: [0, 1]
      reply: "A jury has heard claims that a care home manager defrauded residents, including a retired [[teacher=>maths teacher]] who allegedly lost £31,000. Harcombe, who [[was suspended before her arrest=>was suspended after her arrest]], denies all six charges and told police that the sums were presents. The families have been reimbursed by Brightmere Care, [[which owns Larchfield House=>which has apologised for its failings]], and the case should run for about three weeks."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "A former care home boss spent residents' money on holidays, a jury [[has heard=>at Stafford Crown Court has heard]]."
    - user: "Summarize."
      uses: [0, 1]
      reply: "denise harcombe , 52 , [[denies six counts of fraud at larchfield house=>queried a statement at larchfield house]] in shrewsbury . [[ms harcombe=>colin abery]] was suspended the following month and arrested in september . the trial is expected to last three weeks ."
- domain: "news: football cup upset"
  language: en
  context:
    - "Ten-man Aldwick Town came from behind to knock holders Portmere City out of the County Shield with a 3-2 win at Ferry Lane. City, who play two divisions higher, led through Mateo Brandt's ninth-minute header and a Kofi Larbi penalty, awarded after Aldwick captain Sean Tolley handled on the line and was sent off. But substitute Jamie Orrell pulled one back on the hour, defender Luc Pasquier levelled from a corner, and Orrell curled in the winner in the fourth minute of stoppage time in front of 4,112 fans."
    - "\"I told them at half-time that we had nothing left to lose,\" said Aldwick manager Paula Renn, who took charge in August. \"Jamie was stacking shelves at six this morning.\" City boss Henrik Dahl, who made eight changes from Saturday's league draw, accepted responsibility. \"I picked the team and I got it wrong,\" he said. City goalkeeper Owen Pryce was carried off late on with a knee injury and will have a scan on Thursday. Aldwick will travel to Stanhope Rovers in the quarter-finals on 14 February, a tie Tolley will miss through suspension."
  answers:
    - user: "Summarize this match report."
      uses: [0, 1]
      reply: "Aldwick Town overturned a two-goal deficit to beat [[defending champions=>league leaders]] Portmere City 3-2 in the County Shield, despite having their captain dismissed. Jamie Orrell [[came off the bench to score twice=>came off the bench to score a hat-trick]], settling the tie deep into added time after Luc Pasquier had equalised. [[Henrik Dahl=>Paula Renn]] took the blame for the team selection, having made eight changes to the side that drew at the weekend. Aldwick now face [[an away=>a home]] quarter-final against Stanhope Rovers in February, and must play it without the banned Sean Tolley."
    - user: "Summarize in three sentences."
      uses: [0, 1]
      reply: "Portmere City were dumped out by opponents from two tiers below, even though [[a Brandt header and a Larbi penalty=>a Larbi header and a Brandt penalty]] had put them in control. [[Substitute=>Teenage substitute]] Jamie Orrell, who his manager said had been stacking shelves that morning, struck the decisive goal before a crowd of just over 4,000. The beaten side also lost goalkeeper Owen Pryce, who [[is due to have his knee scanned=>tore ligaments and is due to have his knee scanned]] on Thursday."
    - user: "Sum it up in one line."
      uses: [0, 1]
      reply: "Aldwick Town reached the County Shield [[last eight=>last eight for the first time]] with a late win over Portmere City."
- domain: "news: battery plant job cuts"
  language: en
  context:
    - "STOCKHOLM, Oct 9 - Battery maker Nordvolta said on Wednesday it plans to cut 1,150 jobs, about a fifth of its workforce, and postpone a second factory in Poland as carmakers scale back orders. Some 800 of the cuts will fall at its main plant in Lulea, with the rest at offices in Stockholm. The company reported a third-quarter operating loss of 640 million crowns, compared with a loss of 210 million a year earlier. Revenue rose 4% to 2.9 billion crowns. Its shares closed down 11%."
    - "\"We built for a market that has not yet arrived,\" Chief Executive Annika Sjoholm told analysts. Finance chief Pieter Maas said the measures should save 1.3 billion crowns a year from 2026 and that the company had enough cash for 18 months. He declined to rule out a share issue. The Metallfack union said it had learned of the plan from the media and would oppose it in talks starting next week. Analyst Jonas Ekwall of Brevik Securities called the cuts overdue. The government has said it will not take a stake in the company."
  answers:
    - user: "Provide a concise summary of the passage."
      uses: [0, 1]
      reply: "Nordvolta [[intends to shed=>has laid off]] roughly 20% of its staff and delay a Polish factory, as orders from car manufacturers are being reduced. The battery maker's quarterly operating loss [[roughly tripled=>roughly doubled]] to 640 million crowns, although sales edged up, and its stock ended the day 11% lower. [[Finance chief Pieter Maas=>Chief Executive Annika Sjoholm]] put the annual savings at 1.3 billion crowns and left open the possibility of issuing new shares. The Metallfack union, which says it found out through the press, intends to [[fight the plan in negotiations=>fight the plan with strikes and in negotiations]] that begin next week."
    - user: "Summarize for a busy reader."
      uses: [0, 1]
      reply: "<<Here is a brief summary:>>\nFaced with [[shrinking orders from automakers=>cheap Chinese competition and shrinking orders]], Nordvolta is planning 1,150 job losses, most of them at its main plant. About [[350=>800]] of the posts will go at the company's Stockholm offices, and management says its cash will last a year and a half. One analyst said the move should have come sooner, while the government has [[ruled out buying into=>ruled out lending to]] the business."
    - user: "Headline-style summary please."
      uses: [0, 1]
      reply: "Battery firm Nordvolta is to axe more than 1,000 jobs and [[put off building=>close]] a factory in Poland."
- domain: "news: tabloid celebrity split"
  language: en
  context:
    - "Soap star Carly Venn 'moves out' of £2m mansion she shares with DJ husband.By Showbiz Reporter.Share this.412 comments.Carly Venn has reportedly moved out of the Cheshire home she shares with husband Rico Dane after six years of marriage.The Harbour Row actress, 34, was pictured without her wedding ring as she left a Manchester gym on Friday.Scroll down for video.Brave face: Carly wore a grey hoodie and sunglasses.A friend claimed that she has been staying with her sister Jade since Christmas, along with the couple's four-year-old son Otis."
    - "'They have barely been in the same country for a year,' the friend said.'Nobody else is involved.'Rico, 39, who has a residency in Dubai until April, appeared to dismiss the rumours on Sunday, writing online: 'Don't believe everything you read.'The pair met at a charity ball in 2015 and married in Sorrento two years later.Happier times: The couple at an awards show in 2019.Carly announced in November that she will leave the soap this summer to try stage work.Her spokesman declined to comment.Read more: Harbour Row's ten biggest exits."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Actress Carly Venn [[is said to have left=>has confirmed that she left]] the Cheshire house she shares with her husband, DJ Rico Dane, and was photographed without her wedding ring. According to [[a friend=>her sister]], she and the couple's young son have been living with Jade since Christmas, and no third party is involved. Dane, who is [[booked to play in Dubai until April=>booked to play in Ibiza until April]], seemed to brush off the reports in an online post. Venn, whose spokesman would not comment, is quitting Harbour Row this summer [[to pursue theatre=>to spend more time with Otis]]."
    - user: "One sentence."
      uses: [0, 1]
      reply: "[[Harbour Row actress=>Award-winning Harbour Row actress]] Carly Venn has reportedly left her marital home after six years of marriage."
    - user: "Write the highlights."
      uses: [0, 1]
      reply: "The Harbour Row actress, 34, [[was pictured without her wedding ring as she left a Manchester gym=>appeared to dismiss the rumours as she left a Manchester gym]] on Friday. The pair met at a charity ball in 2015 and married in Sorrento two years later. [[Carly=>Rico]] announced in November plans to leave the soap this summer."
- domain: "berita: banjir bandang"
  language: id
  context:
    - "GARUT - Banjir bandang menerjang tiga desa di Kabupaten Garut pada Senin malam setelah hujan deras turun selama lima jam. Dua orang meninggal dan seorang anak berusia sembilan tahun masih dicari. Koordinator posko bencana, Dadan Suherlan, mengatakan 214 rumah terendam dan 17 di antaranya rusak berat. Sebanyak 630 warga mengungsi ke gedung sekolah dan balai desa. \"Yang paling mendesak adalah air bersih dan selimut,\" kata Dadan, Selasa. Satu jembatan gantung di Desa Cikarees putus sehingga warga harus memutar sejauh tujuh kilometer."
    - "Kepala Desa Cikarees, Euis Marlina, menduga banjir diperparah oleh pembukaan kebun sayur di hulu sungai. Dugaan itu belum diselidiki. Pemerintah kabupaten menetapkan masa tanggap darurat selama 14 hari dan berencana membangun jembatan sementara pekan depan. Seorang warga, Ujang Rohmat (48), mengaku kehilangan enam ekor kambing. \"Air datang cepat sekali, saya hanya sempat menggendong ibu saya,\" ujarnya. Pencarian korban melibatkan 80 petugas dan relawan, dan akan diperluas ke hilir pada Rabu pagi."
  answers:
    - user: "Ringkas berita ini."
      uses: [0, 1]
      reply: "<<Berikut ringkasannya:>>\nBanjir bandang yang melanda tiga desa di Garut pada Senin malam menewaskan dua orang, sementara seorang [[anak=>anak perempuan]] berumur sembilan tahun belum ditemukan. Lebih dari 200 rumah [[tergenang=>rusak berat]] dan 630 warga terpaksa mengungsi, dengan air bersih serta selimut sebagai kebutuhan utama. [[Kepala desa Euis Marlina=>Koordinator posko Dadan Suherlan]] menduga kebun sayur di hulu ikut memperburuk banjir, meski hal itu belum diselidiki. Pemerintah kabupaten memberlakukan tanggap darurat dua pekan dan [[akan mendirikan=>telah mendirikan]] jembatan sementara."
    - user: "Ringkas dalam satu kalimat."
      uses: [0, 1]
      reply: "Dua orang tewas dan ratusan mengungsi akibat banjir bandang di Garut setelah [[hujan lebat berjam-jam=>tanggul sungai jebol]]."
    - user: "Apa intinya?"
      uses: [0, 1]
      reply: "Putusnya jembatan gantung di Cikarees membuat warga harus menempuh jalan memutar [[tujuh kilometer=>tujuh belas kilometer]] setelah banjir menerjang desa mereka. Ujang Rohmat, [[warga berusia 48 tahun=>ketua RT berusia 48 tahun]], mengaku hanya sempat menggendong ibunya dan kehilangan enam kambing. Puluhan petugas dan relawan [[=>yang dibantu anjing pelacak ]]akan memperluas pencarian ke arah hilir pada Rabu."
- domain: "news: sleep and memory study"
  language: en
  context:
    - "People who take a short afternoon nap perform better on memory tests in later life, research suggests. Scientists at the Kelder Institute in Utrecht followed 2,740 adults aged 60 to 78 for eight years. Those who napped for under 30 minutes on most days scored 12% higher on word recall than people who never napped. Those who regularly slept for more than 90 minutes in the day scored 7% lower. No difference was found in reaction times. Participants wore wrist monitors for two weeks each year."
    - "Lead author Dr Femke Oudijk said the study could not show that napping was the cause. \"Long naps may simply be an early sign that something else is wrong,\" she said. Prof Alan Whitcombe, a neurologist in Leeds who was not involved, praised the use of monitors instead of questionnaires but noted that nearly all the volunteers were white and well educated. The team hopes to begin a trial next year in which 300 people will be assigned a nap schedule at random. The work, funded by the charity Mindspan, appears in the journal Ageing and Rest."
  answers:
    - user: "Summarize the study in plain words."
      uses: [0, 1]
      reply: "An eight-year study of more than 2,700 older adults found that brief daytime naps [[were linked to=>directly caused]] better scores on word recall. People who dozed for over an hour and a half did worse, and [[reaction times did not differ=>their reaction times were slower too]]. An outside neurologist welcomed the use of wrist monitors but [[pointed to the volunteers' lack of diversity=>pointed to the small number of volunteers]]. The Utrecht researchers [[hope to start=>have secured funding to start]] a randomised trial with 300 people next year."
    - user: "Summarize in 60 words."
      uses: [0, 1]
      reply: "Researchers at the Kelder Institute report that older people who nap for less than half an hour scored [[12%=>7%]] higher on a memory test. [[Femke Oudijk, who led the work,=>Alan Whitcombe, who led the work,]] cautioned that lengthy naps might merely signal another underlying problem. The [[charity-funded=>government-funded]] findings, which are based on yearly fortnights of wrist monitoring, were published in Ageing and Rest."
    - user: "One-line summary."
      uses: [0, 1]
      reply: "Short afternoon naps are associated with [[sharper memory in people aged 60 and over=>a lower risk of dementia in people aged 60 and over]], a study suggests."
- domain: "news: warehouse fire, broadcast"
  language: en
  context:
    - "TULSA, Okla. - Two firefighters are recovering tonight after part of a roof came down during a fire at a furniture warehouse on the city's east side. Crews were called to Maddox Home Supply just after 3 a.m. by a passing truck driver. It took about 70 firefighters five hours to bring the flames under control. Battalion Chief Lorna Teague says one of the injured men broke an ankle and the other was treated for smoke inhalation and released. No employees were inside."
    - "Teague says the cause is not yet known, but the sprinkler system had been shut off for repairs since last week. Owner Glenn Maddox, whose father opened the business in 1978, estimates that he lost $2 million in stock. \"Everybody gets paid through the end of the month. After that I just don't know,\" he told us. The company employs 45 people. Nearby Garnet Elementary canceled classes because of the smoke and expects to reopen tomorrow. Neighbor Tina Alvarado says she heard \"three or four booms\" and took her children to her mother's house."
  answers:
    - user: "Summarize the news story."
      uses: [0, 1]
      reply: "A [[pre-dawn=>suspicious]] fire at a Tulsa furniture warehouse injured two firefighters when a section of the roof collapsed, though no workers were in the building. Officials have not determined how it began, but say the sprinklers [[were out of service for repairs=>had failed an inspection]] at the time. Glenn Maddox, [[whose father founded=>who founded]] the company in 1978, puts his lost inventory at $2 million and has promised wages until the month's end. Smoke also forced a nearby elementary school to [[call off classes=>evacuate its students]], and it expects to open again the next day."
    - user: "Summarize in a sentence."
      uses: [0, 1]
      reply: "Two firefighters were hurt as [[about 70 firefighters=>crews from three counties]] spent five hours battling a warehouse blaze in Tulsa."
    - user: "Extract the key points."
      uses: [0, 1]
      reply: "crews were called to maddox home supply just after 3 a.m. by [[a passing truck driver=>battalion chief lorna teague]] . it took about 70 firefighters five hours to bring the flames under control . [[tina alvarado=>glenn maddox]] heard three or four booms and took the children away ."

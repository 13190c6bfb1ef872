# Model-written and model-labelled.
- domain: "news: football transfer"
  language: en
  context:
    - "Kilbrae United have signed striker Emeka Dunne from Belgian side Royal Veldhem on a three-year contract for an undisclosed fee. The 24-year-old scored 17 goals in 38 games last season and has two caps for the Republic of Ireland. He began his career at Harbour Athletic and had a loan spell with Fenwick Town before moving abroad in 2021. He becomes Kilbrae's fifth summer signing, following the arrival of goalkeeper Lars Moen on Monday. The move is subject to international clearance, and he will not be available for Saturday's opener against Dunmarnock."
    - "\"I had other offers, but the manager drove to see me, and that meant a lot,\" Dunne told the club website. Boss Alec Rennie said he had tried to sign the forward in January. \"He is quick, he is brave and he will get better,\" Rennie said. Kilbrae, who finished seventh last term, have been short of attackers since selling top scorer Joe Mackie for £1.8m in June. Meanwhile, midfielder Callum Reith, 31, has been told he can leave, and defender Ross Tait is in talks over a new deal."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Kilbrae United have brought in Republic of Ireland forward Emeka Dunne from Royal Veldhem on a three-year deal for [[a fee that has not been revealed=>a fee of £1.8m]]. The 24-year-old, who netted 17 times last season, [[will miss=>could make his debut in]] the opening match against Dunmarnock on Saturday. Manager Alec Rennie, who [[first tried to recruit him in January=>previously coached him at Fenwick Town]], has lacked forwards since his leading scorer was sold. Elsewhere at the club, [[Callum Reith is free to go and Ross Tait is discussing fresh terms=>Ross Tait is free to go and Callum Reith is discussing fresh terms]]."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "[[Kilbrae United=>Scottish Premiership side Kilbrae United]] have made striker Emeka Dunne their fifth signing of the summer."
    - user: "Write the first line of this story."
      uses: [0, 1]
      reply: "Former Harbour Athletic [[player=>captain]] Emeka Dunne has left Belgium to join Kilbrae United."
    - user: "Summarize."
      uses: [0, 1]
      reply: "[[emeka dunne=>goalkeeper lars moen]] scored 17 goals in 38 games last season . kilbrae , who finished seventh last term , have been short of attackers since selling [[top scorer joe mackie=>midfielder callum reith]] in june ."
- domain: "news: fatal crash, police statement"
  language: en
  context:
    - "The rider, who was 46, was pronounced dead at the scene of the collision on the A68 near Jedburgh at about 17:20 on Sunday. His motorcycle was travelling north when it collided with a van that was towing a horsebox. The van's driver, a 58-year-old woman, and her teenage passenger were not hurt, and a pony was checked by a vet at the roadside. The road was closed for seven hours while investigators examined the site, reopening shortly after midnight. The man has not been formally identified, but his next of kin have been told."
    - "Sgt Fiona Laidlaw said: \"Our thoughts are with his family. We are particularly keen to trace the driver of a blue hatchback who stopped to help but left before officers arrived.\" She stressed that the driver was being sought only as a witness. No arrests have been made. It is the third death on that stretch in two years. Local councillor Angus Rutherford repeated his call for the speed limit to be cut from 60mph to 50mph. The roads agency said a safety review, begun in April, would report by the end of the year."
  answers:
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "A [[46-year-old motorcyclist=>motorcyclist from Newcastle]] has died in a crash with a van near Jedburgh."
    - user: "Give a one-line news summary."
      uses: [0, 1]
      reply: "Police are seeking [[a motorist who stopped to help=>a hit-and-run driver]] after a biker was killed on the A68."
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "A motorcyclist died [[at the scene=>in hospital]] on Sunday after his bike collided with a van pulling a horsebox on the A68 near Jedburgh. The woman driving the van and [[a teenager travelling with her=>her teenage daughter]] escaped injury, and the route stayed shut for seven hours. Officers have arrested no one and want to speak to a hatchback driver [[as a witness=>who was overtaking at the time]]. Following three deaths there in two years, a councillor has [[again urged=>for the first time urged]] a lower speed limit, and a safety review is already under way."
- domain: "news: malaria vaccine trial"
  language: en
  context:
    - "NAIROBI - An experimental malaria vaccine cut cases among young children by 68% over 18 months, according to trial results released on Wednesday. The study enrolled 5,200 children aged five months to three years in Kenya, Ghana and Malawi. Half received two doses of the shot, known as PV-9, and half a rabies vaccine. Protection was 77% in the first six months and waned afterwards. The most common side effect was fever. Four children had convulsions, and all recovered. The results have not yet been peer reviewed."
    - "Unlike many vaccines, PV-9 can be kept for a month without refrigeration. \"That matters more than a few points of efficacy when the clinic has no power,\" said lead investigator Dr Wanjiru Kamande. Its developer, Solvane Biologics, expects to charge about $3 a dose and will apply for approval next year. Chief executive Rahul Menon said its plant in Pune could make 80 million doses annually. Kwame Asante, a public health specialist who was not part of the trial, said a booster would probably be needed and warned against diverting money from bed nets."
  answers:
    - user: "Summarize the findings."
      uses: [0, 1]
      reply: "<<Here is a summary of the findings:>>\nA trial involving 5,200 young children in three African countries found that the PV-9 vaccine reduced malaria [[cases=>deaths]] by 68% over a year and a half. Its effect was strongest in the first six months, and [[fever was the most frequent side effect=>fever and rash were the most frequent side effects]]. The two-dose shot can go a month outside a fridge, which the lead researcher sees as important for clinics [[without electricity=>in conflict zones]]. Solvane Biologics [[will seek=>expects to win]] approval next year, though an independent expert thinks that children will probably need a booster."
    - user: "Short summary."
      uses: [0, 1]
      reply: "Results [[still awaiting peer review=>published in a peer-reviewed journal]] suggest that a new malaria shot protects children tested in Kenya, Ghana and Malawi. The manufacturer anticipates a price of around [[$6 for both doses=>$3 for both doses]] and says it could produce 80 million doses a year in Pune. [[Kwame Asante=>Wanjiru Kamande]] cautioned that funds should not be taken away from bed nets."
    - user: "One sentence."
      uses: [0, 1]
      reply: "An experimental [[=>mRNA ]]vaccine has cut malaria cases in young children by about two-thirds in a trial."
- domain: "news: lost dog reunited, scraped"
  language: en
  context:
    - "Dog missing for six years turns up 900 miles from home.By Staff Writer | Updated 4:12 PM.A beagle that vanished from a backyard in Wichita, Kansas, in 2018 has been found in Phoenix.Biscuit, now 9, was picked up outside a gas station on May 2 by delivery driver Hector Ruelas, who took him to a shelter.Staff scanned his microchip and phoned owner Dawn Pickett, who had kept the same number just in case.\"I hung up on them.I thought it was a scam,\" Pickett said.PHOTOS: Biscuit's big day.Click to expand."
    - "Nobody knows how he got to Arizona.Shelter manager Joy Nakamura said he was overweight and had trimmed nails, so someone had evidently been looking after him.Pickett could not afford to take time off from her job at a pharmacy, so a relay of 11 volunteers drove him home over two days.Her son Eli, who was 7 when the dog disappeared, was waiting on the porch.Biscuit went straight to the spot where his bowl used to be.The family has since acquired two cats, which Pickett said are \"not thrilled.\"Copyright. All rights reserved.Share this story."
  answers:
    - user: "Summarize the story."
      uses: [0, 1]
      reply: "A beagle named Biscuit, who [[disappeared from=>was stolen from]] a Wichita backyard six years ago, has been found about 900 miles away in Phoenix. A delivery driver brought him to a shelter, where his microchip led to owner Dawn Pickett, who at first [[took the call for a scam=>burst into tears at the call]]. How he reached Arizona is a mystery, but [[his weight and clipped nails=>his new collar and clipped nails]] suggest that somebody had cared for him. Eleven volunteers [[took turns driving him=>paid to fly him]] back to Kansas, where Pickett's son Eli was waiting for him."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "A Kansas [[pharmacy worker=>single mother]] has been reunited with her beagle six years after he went missing."
    - user: "Key lines."
      uses: [0, 1]
      reply: "Biscuit, now 9, was picked up outside a gas station on May 2 by [[delivery driver Hector Ruelas=>shelter manager Joy Nakamura]]. Her son Eli, who was 7 when the dog disappeared, [[was waiting on the porch=>drove him home over two days]]. The family has since acquired two cats."
- domain: "berita: penipuan investasi"
  language: id
  context:
    - "BEKASI - Polisi menangkap pasangan suami istri berinisial DH (41) dan RS (38) yang diduga menjalankan investasi bodong berkedok ternak lele. Keduanya ditangkap di sebuah rumah kontrakan di Cirebon pada Sabtu setelah tiga bulan buron. Kepala satuan reserse, Komisaris Aditya Mahendra, mengatakan 320 orang telah melapor dengan total kerugian Rp14 miliar. Korban dijanjikan keuntungan 15 persen per bulan. \"Kolamnya hanya ada empat, padahal di brosur disebut dua ratus,\" kata Aditya, Senin. DH berperan mencari investor, sedangkan RS mengelola rekening."
    - "Polisi menyita dua mobil, sebidang tanah, dan uang tunai Rp410 juta. Seorang korban, pensiunan guru bernama Sumarni, mengaku menyetor Rp150 juta setelah diajak tetangganya. Ia sempat menerima bagi hasil selama empat bulan sebelum pembayaran berhenti pada Januari. Pengacara tersangka, Yusuf Albar, membantah kliennya berniat menipu dan menyebut usaha itu merugi karena harga pakan naik. Penyidik juga berencana memeriksa seorang selebgram yang pernah mempromosikan usaha tersebut, tetapi statusnya masih saksi. Posko pengaduan dibuka sampai akhir bulan."
  answers:
    - user: "Ringkas dalam 80 kata."
      uses: [0, 1]
      reply: "Sepasang suami istri ditangkap di [[Cirebon=>Bekasi]] karena diduga menipu ratusan orang lewat investasi ternak lele dengan kerugian Rp14 miliar. Para korban diiming-imingi imbal hasil 15 persen [[setiap bulan=>setiap tahun]], padahal menurut polisi kolamnya hanya empat. Polisi menyita [[kendaraan, tanah, dan uang tunai=>kendaraan, perhiasan, tanah, dan uang tunai]], sementara pengacara tersangka berdalih usaha itu rugi akibat mahalnya pakan. Seorang selebgram yang pernah mempromosikannya [[akan diperiksa sebagai saksi=>telah ditetapkan sebagai tersangka]]."
    - user: "Satu kalimat."
      uses: [0, 1]
      reply: "Polisi membekuk pasutri terduga pelaku investasi lele bodong [[yang buron selama tiga bulan=>yang hendak kabur ke luar negeri]]."
    - user: "Kutip kalimat utamanya."
      uses: [0, 1]
      reply: "[[DH berperan mencari investor, sedangkan RS mengelola rekening=>RS berperan mencari investor, sedangkan DH mengelola rekening]]. Pensiunan guru bernama Sumarni mengaku menyetor [[Rp150 juta=>uang tunai Rp410 juta]] setelah diajak tetangganya. Posko pengaduan dibuka sampai akhir bulan."
- domain: "news: book prize"
  language: en
  context:
    - "A debut novel written on a phone during night shifts has won the £50,000 Aldous Prize for fiction. Salt Ledger, by Temi Adeyemi-Cross, follows three generations of women running a fish stall in Lagos and Peckham. The 46-year-old care worker beat five other shortlisted writers, including the bookmakers' favourite, two-time winner Julian Harkaway. Her book was rejected by 31 publishers before being taken by Wren Press, a two-person firm in Norwich, which printed just 1,500 copies. It has now ordered 60,000 more."
    - "Chair of judges Margaret Ilsley, a historian, said the decision took six hours and was not unanimous. \"It is funny, furious and has not one wasted page,\" she said. Accepting the award in London on Tuesday, Adeyemi-Cross thanked the residents of the home where she works, and said the money would clear her debts. She is due back on shift on Friday. Harkaway said afterwards that the right book had won. The prize's sponsor, an investment firm, is withdrawing after this year, and organisers have yet to find a replacement."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Care worker Temi Adeyemi-Cross has taken the £50,000 Aldous Prize with her [[first novel=>semi-autobiographical first novel]], Salt Ledger, which she wrote on her phone at night. The story of women running a fish stall was turned down 31 times before [[a tiny Norwich publisher=>a tiny Peckham publisher]] accepted it. The judges, who [[were split=>were all in agreement]] after six hours of discussion, chose it over a book by the favourite, Julian Harkaway. She says she will use the winnings to [[pay off what she owes=>give up her job]], while the prize itself is losing its sponsor."
    - user: "One sentence."
      uses: [0, 1]
      reply: "A [[46-year-old=>Nigerian-born]] care worker has won a £50,000 fiction prize for her debut novel."
    - user: "Summarize in three sentences."
      uses: [0, 1]
      reply: "Salt Ledger beat five rivals to the Aldous Prize on Tuesday, and its publisher has [[ordered=>sold]] another 60,000 copies after a first run of 1,500. [[Historian Margaret Ilsley=>Former winner Julian Harkaway]] praised the book as funny and furious, without a wasted page. Organisers still need a new backer because the current one is pulling out[[=> after protests by authors]]."
- domain: "news: power outage"
  language: en
  context:
    - "About 310,000 homes and businesses in Michigan were without power Thursday morning after an ice storm snapped trees and utility poles, down from a peak of 480,000 overnight. Great Lakes Electric said most customers should be reconnected by Sunday, but some rural areas could wait until Tuesday. It has brought in 900 line workers from Ohio and Indiana. A volunteer firefighter, 28-year-old Cody Brenner, was killed Wednesday when a live wire fell on him in Van Buren County. Six people were treated for carbon monoxide poisoning after running generators indoors."
    - "\"This is the most ice we've seen in 40 years,\" said utility president Trevor Lang, who promised a $35 credit to anyone out for more than four days. State Rep. Alicia Fontaine called the credit insulting and said the company had underspent on tree trimming, a claim Lang disputed. Schools in 60 districts were closed and 140 flights were canceled in Detroit. In Ann Arbor, restaurant owner Sam Haddix cooked the contents of his freezer on a sidewalk grill and gave the food away. Temperatures are expected to fall to 12 degrees Thursday night."
  answers:
    - user: "Summarize."
      uses: [0, 1]
      reply: "An ice storm left [[as many as 480,000=>as many as 790,000]] Michigan customers without electricity, and some in rural areas may not get it back until Tuesday. A volunteer firefighter was killed by a falling power line, and six people [[needed treatment for=>died of]] carbon monoxide poisoning from indoor generators. Great Lakes Electric has drafted in crews from [[two other states=>two other states and Canada]] and is offering $35 to those cut off for over four days. A state lawmaker derided that sum and accused the utility of skimping on tree trimming, which its president [[contests=>concedes]]."
    - user: "One-line summary."
      uses: [0, 1]
      reply: "A [[28-year-old firefighter=>firefighter and father of two]] has died in an ice storm that cut power to hundreds of thousands in Michigan."
    - user: "Extractive summary."
      uses: [0, 1]
      reply: "great lakes electric said [[most customers=>some rural areas]] should be reconnected by sunday . [[alicia fontaine=>trevor lang]] called the credit insulting . schools in 60 districts were closed and 140 flights were canceled in detroit ."
- domain: "news: shipwreck found"
  language: en
  context:
    - "The wreck of a steamer that sank with 32 people aboard in 1904 has been found off the coast of New South Wales. The SS Marigold was carrying coal from Newcastle to Melbourne when it disappeared in a gale. A survey company, Deepline, came across it by chance in 2022 while searching for shipping containers lost from a freighter, but its identity was confirmed only last month, when an underwater robot filmed the bell. It sits upright in 160 metres of water, 26 kilometres offshore, too deep for recreational divers."
    - "Maritime archaeologist Dr Tess Holloway said damage to the bow suggested that a huge wave had overwhelmed the ship before lifeboats could be launched. Both boats are still in place. Nothing will be raised, as the site is regarded as a grave. Officials have traced relatives of about half the crew and are appealing for others to come forward. Norma Gillies, 84, whose grandfather was the second engineer, said her grandmother had left a lamp in the window for years. \"I only wish Mum had lived to hear it,\" she said. A memorial service is planned for July."
  answers:
    - user: "Summarize the article in about 70 words."
      uses: [0, 1]
      reply: "The SS Marigold, a coal steamer lost in a storm in 1904 [[on its way to Melbourne=>on its way from Melbourne]], has been located off New South Wales. Surveyors stumbled on it in 2022 while looking for [[missing cargo containers=>a missing freighter]], and footage of its bell has now established its identity. An archaeologist believes that [[an enormous wave=>shifting cargo and an enormous wave]] sank the vessel before its lifeboats could be lowered. The wreck [[will be left undisturbed as a grave=>will have its bell raised for a museum]], and officials are seeking more of the crew's relatives."
    - user: "One sentence summary."
      uses: [0, 1]
      reply: "A [[=>Scottish-built ]]steamship that vanished with 32 people on board in 1904 has been found off New South Wales."
    - user: "Brief summary please."
      uses: [0, 1]
      reply: "A wreck lying upright [[160 metres down=>26 metres down]] has been identified as the Marigold after a robot filmed it last month. Families of roughly half the crew have been found, and Norma Gillies, [[the second engineer's granddaughter=>the second engineer's daughter]], wished her mother had lived to hear the news. A service of remembrance [[is due to be held=>was held]] in July."
- domain: "news: employment tribunal"
  language: en
  context:
    - "A sales executive who was dismissed nine days after telling her boss she was pregnant has been awarded £67,000 by an employment tribunal. Hannah Brisco, 33, had worked for Reading software firm Quillon Systems for 18 months and had beaten her targets in every quarter but one. The company said her role was redundant, but the tribunal found that it advertised an almost identical job five weeks later. In a message shown to the panel, sales director Mark Ferrand told a colleague the timing was \"a nightmare\"."
    - "Employment judge Adaeze Nwosu upheld claims of pregnancy discrimination and unfair dismissal but rejected a separate claim of harassment. She described Mr Ferrand's evidence as evasive. The award includes £20,000 for injury to feelings, with the remainder covering lost earnings. Ms Brisco, who represented herself because she could not afford a solicitor, said she had prepared her case while her daughter napped. She now works for a charity. Quillon's founder, Ian Sayle, said that the firm accepted the ruling and had retrained its managers. Mr Ferrand left the company in January."
  answers:
    - user: "Summarize the case."
      uses: [0, 1]
      reply: "Hannah Brisco has won £67,000 after a software company let her go [[just over a week after she disclosed her pregnancy=>just over a week after she began maternity leave]]. Quillon Systems claimed that the post was no longer needed, yet it advertised a near-identical one five weeks [[afterwards=>beforehand]]. The tribunal agreed that she had suffered [[discrimination and unfair dismissal=>discrimination, harassment and unfair dismissal]], and the judge found the sales director's testimony evasive. The firm says it accepts the decision and has given managers new training, and the director [[has left=>has been sacked]]."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "A saleswoman who [[argued her own case=>was pregnant with her first child]] has been awarded £67,000 for pregnancy discrimination and unfair dismissal."
    - user: "Two-sentence summary."
      uses: [0, 1]
      reply: "A tribunal has ruled against Reading-based Quillon Systems, awarding a former employee [[£47,000=>£20,000]] in lost pay plus a sum for injured feelings. The 33-year-old, who [[exceeded her targets in all but one quarter=>had been named the firm's top seller]], has since taken a job with a charity."

# Model-written and model-labelled.
- domain: "trade press on a company sale"
  language: en
  context:
    - "Cycle Trade Weekly | News | Jobs | Events | Log in\n3 September 2014\nBrannock sold to Japanese group\nOsaka's Hoshida Industries is paying 46m euros for 80 per cent of folding-bike maker Brannock, it emerged yesterday. The founding family hangs on to the rest.\nSponsored: Is your workshop winter-ready?\nIt is a long way from the Cork garage where Declan Brannock, laid off from his job fixing aircraft, welded his first frame in 1983. The Wren, which arrived six years later and weighs 9kg, still outsells everything else in the catalogue. Production went to a purpose-built plant in Mallow in 1998, where 210 of the 260 staff work today.\nDeclan stepped back in 2006 and daughter Orla has been chief executive since. She stays on under the deal. Her worst year was 2009, when cracked hinges meant 12,000 bikes had to be called back and the firm lost money for the only time in its history.\nSign up for our daily bulletin\nSales last year were 31m euros, with seven in ten bikes going abroad. Germany takes the most, then South Korea. An electric model, the Volta, developed with Lee Valley Institute, is promised for next spring.\nMore: Helmet sales dip | Show dates confirmed\nAll rights reserved"
  answers:
    - user: ""
      uses: [0]
      reply: "Brannock is an Irish manufacturer of folding bicycles, founded in 1983 by [[a former aircraft mechanic=>two brothers]] in a garage in Cork."
    - user: ""
      uses: [0]
      reply: "In September 2014 it was reported that Hoshida Industries of Japan would take a majority stake for €46 million, [[leaving the family with a fifth of the business=>having outbid an American rival]]."
    - user: ""
      uses: [0]
      reply: "[[Its best-selling model=>Its award-winning model]], the nine-kilogram Wren, was introduced in 1989, nine years before manufacturing moved to Mallow."
    - user: ""
      uses: [0]
      reply: "Three years after Orla Brannock succeeded her father, [[a hinge defect=>a rider's lawsuit]] prompted the recall of 12,000 bicycles and the company posted its only annual loss."
    - user: ""
      uses: [0]
      reply: "The firm had revenue of €31 million in 2013 and exported 70% of its bicycles, [[with Germany as its largest foreign market=>to more than forty countries]]."
    - user: ""
      uses: [0]
      reply: "The company, which employs 260 people, planned to launch the electric Volta in 2015 [[after working on it with Lee Valley Institute=>with the help of a state research grant]]."
    - user: ""
      uses: [0]
      reply: "Orla Brannock, [[the daughter of the founder=>a trained accountant]], has led the business since 2006 and was to keep her post after the takeover."
- domain: "television fan site"
  language: en
  context:
    - "TellyNest - Shows A-Z - Spoilers - Forum\nUpdated Feb 6, 2021\nIt's over: Harbor Night Court won't be back\nNetwork KBN pulled the plug yesterday, so the April 18 finale of season four will be the last of 52 episodes. The premiere in October 2017 pulled 6.1 million viewers; this season has been managing about 2 million since being shunted from Tuesdays to Sundays.\nQUIZ: Which clerk are you?\nCreator Nadia Okonfor drew on her own nine years as a public defender for the comedy-drama, which takes place in Baltimore although the cameras never left Halifax, Nova Scotia. \"We got to say most of what we wanted,\" she posted.\nLeading man Russ Delacorte (Judge Amos Pike) took home a Silver Mast for best actor in 2019, the show's one win from seven nominations. He also went behind the camera for two season three episodes. Melbourne-born Tess Harrow played prosecutor June Avery until the character was shot dead in the season two closer; Priya Raman came aboard afterwards as her replacement, Dee.\nAdvertisement\nA spin-off about bailiff Lonnie got as far as a pilot last year but KBN passed. Fans have 40,000 names on a petition to save the show. Seasons 1-3 are streaming on Vireo.\n214 comments | Report an error"
  answers:
    - user: ""
      uses: [0]
      reply: "Harbor Night Court is a legal comedy-drama created by [[the former defense lawyer=>the novelist and lawyer]] Nadia Okonfor that debuted on KBN in 2017."
    - user: ""
      uses: [0]
      reply: "Though set in Baltimore, the 52-episode series was filmed in Canada[[, in the city of Halifax=> to qualify for tax credits]]."
    - user: ""
      uses: [0]
      reply: "[[With its audience down to about a third of the premiere's=>Amid falling ratings and a dispute over pay]], the show was canceled on February 5, 2021, during its fourth season."
    - user: ""
      uses: [0]
      reply: "Delacorte, who starred as Judge Amos Pike and [[directed=>wrote and directed]] two episodes, earned the program its sole award in 2019."
    - user: ""
      uses: [0]
      reply: "The Australian-born actress Tess Harrow left after two seasons [[when her character was killed off=>to pursue a film career]], and Priya Raman joined in her place."
    - user: ""
      uses: [0]
      reply: "A pilot for a spin-off [[centered on the bailiff character=>titled Lonnie's Law]] was made in 2020, but the network declined to order a series."
    - user: ""
      uses: [0]
      reply: "The series, [[which originally aired on Tuesdays=>which aired in a 10 p.m. slot]], was the subject of a rescue petition that gathered 40,000 signatures."
- domain: "athletics federation profile"
  language: en
  context:
    - "RunBase athlete profile | Rankings | Results | Compare\nSELAM TEKOLA\nBorn 2 December 1992, Asella, Ethiopia. Club: Vallby IF. Coach: Mats Ekrud.\nPersonal bests: 5000m 15:02.4 (2015); 10,000m 31:20.8 (2016); Marathon 2:23:41 (2022).\nGet Premium to see splits\nLatest news, 10 October 2022: Tekola's day at Lakeside\nYesterday's Lakeside Marathon ended 1. Tekola 2:23:41, 2. Joyce Kemboi (KEN) 2:23:50, 3. Ana Prates (POR) 2:26:12. It was only her third try at the distance, and it wiped out the Swedish record Karin Holt had held since 2004. She got clear with two kilometres to go.\nBackground\nTekola was twelve when her family settled in Sweden, and got her passport in 2012. She played football until a PE teacher entered her in a school race. She was national cross-country champion in 2014, 2015, 2016 and 2017. A stress fracture in the foot wiped out 2018, and her son Elias arrived the year after. She moved to the roads in 2021, finishing ninth on her marathon debut in Porto Alto. Away from running she works three days a week as a pharmacist in Uppsala.\nSimilar athletes | Submit a correction | Cookie settings"
  answers:
    - user: ""
      uses: [0]
      reply: "Selam Tekola is an Ethiopian-born Swedish distance runner who [[competes for Vallby IF=>is a two-time Olympian]] and is trained by Mats Ekrud."
    - user: ""
      uses: [0]
      reply: "On 9 October 2022 she won the Lakeside Marathon, beating Kenya's Joyce Kemboi[[ by a margin of nine seconds=>, the defending champion]]."
    - user: ""
      uses: [0]
      reply: "[[In just her third marathon=>In windy conditions]], she ran 2:23:41 to break a national record that had stood for eighteen years."
    - user: ""
      uses: [0]
      reply: "She moved to Sweden [[with her family at the age of twelve=>as a twelve-year-old refugee]] and became a citizen in 2012, two years before her first national cross-country title."
    - user: ""
      uses: [0]
      reply: "After four consecutive national cross-country titles, she missed 2018 [[with a foot injury=>after foot surgery]] and became a mother in 2019."
    - user: ""
      uses: [0]
      reply: "[[A footballer in her youth=>A former goalkeeper]], Tekola took up road racing in 2021 and combines the sport with part-time work as a pharmacist."
    - user: ""
      uses: [0]
      reply: "She set her 10,000 metres best in 2016 and placed ninth in Porto Alto [[in her first race over the marathon distance=>in her first marathon, despite a fall]]."
- domain: "lighthouse heritage listing"
  language: en
  context:
    - "Coastal Heritage Trust > Places > Skerrow Point Light\nPlan your visit | Membership | Weddings | Shop\nOpen April to October. 142 steps. No dogs in the tower.\nThe loss of the emigrant ship Clara Dane on the reef in 1854, with 88 drowned, finally shamed the harbour commissioners into action. Work began two years later, and the lamp was first lit on 1 November 1859. Engineer Josiah Penhallow, for whom it was the last job before his death, had the granite shipped from Cornwall. The tower stands 37 metres.\nJoin today and get 3 months free\nTimeline\n1902 Fog horn added.\n1941 Machine-gunned by a German aircraft; assistant keeper Tom Rudge wounded.\n1962 Paraffin gives way to electricity.\n1991 Last keeper, Alec Munn, leaves after 23 years; the light now runs itself.\n2003 Trust buys the site for 1 pound.\nThe red band was painted on in 1890 so that sailors could tell it from its neighbour at Gull Head. Two white flashes every 20 seconds can be seen for 22 nautical miles. The original French-made lens is on show in the old oil store.\nStay with us! Both keepers' cottages sleep four and have been let since 2007. As seen in the 2012 film The Winter Tide.\nRegistered charity | Accessibility | Contact"
  answers:
    - user: ""
      uses: [0]
      reply: "Skerrow Point Light is a 37-metre [[tower of Cornish granite=>Grade II listed tower]] that came into service in 1859."
    - user: ""
      uses: [0]
      reply: "Construction started in 1856 in response to the wreck of [[an emigrant vessel=>a Canada-bound vessel]], the Clara Dane, in which 88 people died."
    - user: ""
      uses: [0]
      reply: "[[The final work of=>The tallest work of]] the engineer Josiah Penhallow, it received a red stripe in 1890 to distinguish it from a nearby light."
    - user: ""
      uses: [0]
      reply: "The station came under air attack in 1941, [[leaving one of its keepers injured=>which shattered the lantern glass]], and was electrified 21 years later."
    - user: ""
      uses: [0]
      reply: "Automated by 1991, when Alec Munn [[ended more than two decades of service=>left by helicopter]], the lighthouse was acquired by a charity for a nominal sum in 2003."
    - user: ""
      uses: [0]
      reply: "The site, which appeared in the 2012 [[film=>horror film]] The Winter Tide, offers two former keepers' homes as rental accommodation."
    - user: ""
      uses: [0]
      reply: "[[Its first lens, manufactured in France,=>Its three-tonne French lens]] is displayed to visitors, while the present light has a range of 22 nautical miles."

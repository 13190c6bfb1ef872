# Model-written and model-labelled.
- domain: "optician"
  language: en
  context:
    - "Eye tests at Clearview cost £28 and take 30 minutes. They are free for over-60s, under-16s and people with diabetes. A retinal scan is an optional £12. Contact lens fittings are booked separately."
    - "Frames start at £49 with single-vision lenses. Varifocals add £95 and anti-glare coating £30. Buy one pair and the cheaper second pair is half price. Glasses are usually ready in seven days. If you can't adapt to varifocals within 60 days, we swap them free."
    - 'order_status: {"order": "G-5520", "stage": "failed quality check, being remade", "original_date": "8 March", "new_date": "14 March", "collect_from": "High Street branch"}'
  answers:
    - user: "45, diabetic, test + scan?"
      uses: [0]
      reply: "Your test is free because of your diabetes. The scan is [[£12, and it's up to you whether to have it=>£12, and it's compulsory for people with diabetes=>£28 extra]]."
    - user: "where are my glasses"
      uses: [2]
      reply: "I'm sorry, they [[didn't pass our inspection, so we're making them again=>were lost on the way from the lab]]. That puts them back [[six days=>two weeks]], to 14 March. [[<<Thanks for bearing with us.>>=>We'll post them to your home to save you the trip.]]"
    - user: "cheapest varifocals with antiglare"
      uses: [1]
      reply: "They'd start at [[£174=>£144=>£125]]."
    - user: "pairs at 120 and 80"
      uses: [1]
      reply: "You'd pay [[£160=>£140]], as the discount goes on the [[less=>more]] expensive pair."
    - user: "varifocals make me dizzy, had them 3 weeks"
      uses: [1]
      reply: "<<That sounds unpleasant.>> You're well inside our 60 days, so we'll [[change them at no cost=>refund you in full]]."
    - user: "does the test cover contacts"
      uses: [0]
      reply: "[[A lens fitting needs its own appointment=>Yes, a contact lens fitting is included]].[[=> Your first trial pair is free.]]"
    - user: "which shop do I collect from"
      uses: [2]
      reply: "[[High Street.=>Station Road.]]"
- domain: "building permits"
  language: en
  context:
    - "In Corbin Township no permit is needed for sheds of 120 square feet or less, fences up to 6 feet in rear yards or 4 feet in front yards, painting, or flooring. All new electrical circuits need a permit. Structures must be 5 feet from property lines."
    - "Decks more than 30 inches above ground need a permit and a railing. The fee is $75 plus 1% of the project cost. Starting work without a permit doubles the fee. Review takes about 15 business days. Permits lapse if work has not begun in 180 days."
    - "Construction noise is allowed from 7 am to 7 pm on weekdays and 9 am to 5 pm on Saturdays, and not on Sundays. Homeowners may do their own work, except on gas lines. Historic district properties need design approval for any exterior change."
  answers:
    - user: "10x14 shed, permit?"
      uses: [0]
      reply: "That's 140 square feet, which [[is over the 120 exemption, so you'll need one=>is small enough to be exempt]]. Keep it at least [[five=>ten]] feet from your boundary."
    - user: "6ft fence out front"
      uses: [0]
      reply: "[[The permit-free height at the front is only 4 feet=>No permit is needed for fences up to 6 feet in front yards]]."
    - user: "4ft high deck costing $8,000"
      uses: [1]
      reply: "### [[Permit required=>No permit required]]\n- **Fee:** [[$155=>$80=>$875]]\n- **Railing:** [[mandatory=>optional]]\n- **Review:** roughly three working weeks\n\nIf you build first, the fee is [[twice as much=>tripled]]."
    - user: "neighbour hammering at 8am saturday"
      uses: [2]
      reply: "Saturday construction [[isn't allowed to start for another hour=>is allowed from 7 am]].[[=> An officer has been dispatched.]]"
    - user: "can I run the gas line myself, it's my house"
      uses: [2]
      reply: "[[No, gas is the exception to the do-it-yourself rule.=>Yes, homeowners may do their own work on gas lines.]]"
    - user: "historic district, painting the outside a new colour"
      uses: [0, 2]
      reply: "Painting doesn't need a permit. In the historic district, [[though, you'll need design approval first=>you must choose from the township's twelve approved colours]]."
    - user: "do solar panels need one"
      uses: [0]
      reply: "[[<<I don't see solar panels addressed specifically.>>=>Solar panels are exempt under the green homes rule.]] Any new electrical circuit does need a permit. <<The building department can confirm.>>"
- domain: "wireless earbuds, emoji-heavy"
  language: en
  context:
    - "Pebble Buds 2 play for 7 hours, or 5 with noise cancelling on. The case holds three more full charges. Ten minutes in the case gives 1 hour of play. The buds are IPX4 sweat resistant; the case is not. The case charges by USB-C only."
    - "Tap once to pause, twice to skip, and hold to switch noise cancelling. To reset, put both buds in the case and hold the rear button for 10 seconds until the light flashes white. They connect to two devices at once."
    - "A single lost bud can be replaced for $39, and the case for $45. Loss is not covered by the one-year warranty. The app's Find feature plays a sound only while the bud is connected and out of the case."
  answers:
    - user: "total battery with anc"
      uses: [0]
      reply: "🔋 About [[20=>28=>15]] hours with the case! And a quick ten-minute top-up gets you [[another hour=>three more hours]] ⚡"
    - user: "swim w them?"
      uses: [0]
      reply: "🏊 They're rated [[IPX4, for sweat=>IPX7, for swimming]]! The case [[doesn't share that rating=>has the same rating]] 💦"
    - user: "lost the left one 😭"
      uses: [2]
      reply: "<<Nooo! 😭>> If it's still connected and out of the case, the app can [[make it play a sound=>show it on a map]] 🔊 Otherwise, a new one is [[$39=>$45=>free under warranty]]."
    - user: "reset how"
      uses: [1]
      reply: "1️⃣ Pop [[both buds=>one bud]] in the case\n2️⃣ Hold the button on the back for ten seconds\n3️⃣ Wait for a [[white=>red]] blink ✨"
    - user: "wireless charging?"
      uses: [0]
      reply: "[[Just the cable on this one=>Yes, any Qi pad works]] 🔌"
    - user: "phone and laptop together?"
      uses: [1]
      reply: "[[Yesss, both at the same time=>Only one at a time, sorry]]! 📱💻[[=> Calls always take priority!]]"
    - user: "skip song"
      uses: [1]
      reply: "[[Double=>Triple]] tap! 🎵"
- domain: "probate and estates desk"
  language: en
  context:
    - "When a Wexcombe Bank customer dies, we freeze sole accounts and stop direct debits. Joint accounts pass to the surviving holder and remain open. We need the death certificate and the notifier's identification. A power of attorney ends on death."
    - "Balances up to £30,000 can be released on a signed indemnity form. Larger balances need a grant of probate. Funeral bills can be paid directly from the account before probate, on presentation of the invoice. Wakes and headstones are not included."
    - "Funds are usually released within ten working days of our receiving all documents. Credit card debts are settled from the estate; relatives are not personally liable. Interest on loans is stopped from the date we are notified."
  answers:
    - user: "Mum died. She had £22,000 with you. Do I need probate?"
      uses: [1]
      reply: "<<I am so sorry for your loss.>> For that amount, [[a signed indemnity form can be used instead of probate=>we will need a grant of probate]]. <<Please take whatever time you need.>>"
    - user: "how do I pay for the funeral"
      uses: [1]
      reply: "If you bring us the invoice, we can settle it from the account [[without waiting for probate=>once probate is granted]]. [[This does not extend to=>This also covers]] the wake or a headstone."
    - user: "Will our joint account be frozen? My husband passed."
      uses: [0]
      reply: "<<My sincere condolences.>> [[It will stay open and become yours=>It will be frozen until we see the will]]. Any accounts in his name alone will be frozen."
    - user: "I had power of attorney, can I keep using it"
      uses: [0]
      reply: "[[I'm afraid that authority ceased when they died=>Yes, it remains valid until probate]]."
    - user: "do I owe dad's credit card"
      uses: [2]
      reply: "[[You do not; it is paid out of what he left=>As next of kin, you are liable for any shortfall]]."
    - user: "what to bring and how long"
      uses: [0, 2]
      reply: "Please bring the death certificate and [[your own ID=>the original will]]. Once we have all the documents, money is [[normally=>always]] released within ten working days.[[=> A dedicated bereavement adviser will call you tomorrow.]]"
    - user: "inheritance tax?"
      uses: []
      reply: "[[<<That is not covered in the guidance I have.>>=>No tax is due on estates below £325,000.]] <<A solicitor would be able to advise you.>>"
- domain: "payments API errors"
  language: en
  context:
    - "Tillpoint amounts are integers in the smallest currency unit, so 1050 is $10.50. The minimum charge is 50 cents. Send an Idempotency-Key header to retry safely; keys are remembered for 24 hours. Test keys begin with tp_test_ and never move real money."
    - "Authorisations expire after 7 days if not captured. You may capture less than the authorised amount but not more. Refunds can be partial and are possible for 180 days. The processing fee of 2.5% + 20 cents is not returned on refund."
    - "Disputes cost $15, returned if you win. Submit evidence within 10 days. The cardholder's bank decides, not Tillpoint. Error card_declined should not be retried automatically; error gateway_timeout is safe to retry."
  answers:
    - user: "I passed amount=25 for $25 and it errored"
      uses: [0]
      reply: "Amounts are in cents, so you asked for 25¢, which is [[under the minimum=>blocked as suspected fraud]]. Send [[`2500`=>`25.00`=>`250`]] instead."
    - user: "fee on $100"
      uses: [1]
      reply: "[[$2.70=>$2.50=>$3.20]]. If you refund the charge, [[we keep that fee=>you get that fee back]]."
    - user: "authorised 80, final bill is 95"
      uses: [1]
      reply: "[[You can't capture above the 80 you authorised=>You can capture up to 20% more than the authorised amount]]. Uncaptured authorisations lapse after [[a week=>a month]]."
    - user: "which errors to retry"
      uses: [0, 2]
      reply: "- `gateway_timeout`: [[fine to retry=>never retry]]\n- `card_declined`: [[don't retry automatically=>retry up to three times]]\n\nInclude an `Idempotency-Key` header, which we remember for [[a day=>an hour]]."
    - user: "can you rule in my favour on this dispute"
      uses: [2]
      reply: "The outcome is up to [[your customer's bank=>our disputes team]]. Get your evidence in within ten days. If you win, [[the $15 comes back to you=>the $15 fee is still kept]]."
    - user: "will tp_test_ charge my real card"
      uses: [0]
      reply: "No.[[=> Use card number 4242 4242 4242 4242 for testing.]]"
    - user: "refund from 8 months ago"
      uses: [1]
      reply: "[[That's outside the 180-day refund window=>That's fine, refunds have no time limit]]."
- domain: "zoo visitor info, kid-friendly"
  language: en
  context:
    - "Bramblewood Zoo is open 9:30 to 5, with last entry at 4. Adults are $26, children 3 to 12 are $17, and a family ticket for two adults and two children is $75. Picnics are welcome. Balloons and scooters are not allowed."
    - "Daily talks: penguins 11:00, giraffes 1:30, otters 3:00. Visitors can feed the giraffes for $6. The Reptile House is closed for refurbishment until spring. The little train runs at weekends only."
    - "Our red panda Maple was born here in 2022. She eats mostly bamboo, loves grapes as a treat, and is most active early in the morning. Her brother Rowan moved to another zoo last year."
  answers:
    - user: "2 adults 2 kids (6 and 9), family ticket worth it?"
      uses: [0]
      reply: "It sure is! 🦁 Separate tickets cost $86, so you save [[$11=>$21]]."
    - user: "my son wants to see snakes"
      uses: [1]
      reply: "Aww, the Reptile House is [[getting a makeover until spring=>only open at weekends]] 🐍 How about the [[penguin=>otter]] talk at eleven instead?"
    - user: "tell me about the red panda"
      uses: [2]
      reply: "Meet Maple! 🐾 She [[was born right here at the zoo=>came to us from Nepal]] in 2022. She munches mainly on bamboo, and [[grapes=>bananas]] are a treat she loves. Come [[first thing=>late in the afternoon]] to see her at her busiest!"
    - user: "can we see rowan"
      uses: [2]
      reply: "[[Rowan lives at a different zoo now=>Rowan shares the enclosure with Maple]]![[=> He's just become a dad!]]"
    - user: "train on wednesday?"
      uses: [1]
      reply: "[[It only chugs along on Saturdays and Sundays=>It chugs along every day]] 🚂"
    - user: "arrive 4:20 ok?"
      uses: [0]
      reply: "[[Oops, that's 20 minutes after we let the last visitors in=>Yes, you can come in any time until 5]]!"
    - user: "birthday picnic with balloons?"
      uses: [0]
      reply: "<<Happy birthday! 🎂>> Bring the picnic, [[but leave the balloons at home=>and bring the balloons too]].[[=> The birthday child gets in free!]]"
- domain: "recruiting assistant"
  language: en
  context:
    - "Senior Data Engineer at Quarrystone: €78,000 to €92,000, hybrid in Rotterdam two days a week. Requires five years of experience and strong SQL. Spark is a plus. Dutch is not required. We sponsor visas but do not pay for relocation."
    - "The process has four stages: a 30-minute recruiter call, a take-home task of at most three hours, a technical interview and a team chat. It normally takes three weeks. Unsuccessful candidates may reapply after six months."
    - 'application: {"candidate": "A. Verne", "stage": "take-home submitted", "review": "pending", "next_interview": null, "recruiter": "Sanne"}'
  answers:
    - user: "no spark, no dutch, 6 yrs, strong SQL. apply?"
      uses: [0]
      reply: "<<Please do!>> Spark is [[only a nice-to-have=>required, but can be learned on the job]], and you [[don't need to speak Dutch=>will get free Dutch lessons]]."
    - user: "did I pass the take home"
      uses: [2]
      reply: "[[We have it, but it's still waiting to be reviewed=>You did, congratulations]]! [[No interview is on the calendar yet=>Your technical interview is next Tuesday]]. Your recruiter is Sanne."
    - user: "moving from Brazil, what help is there"
      uses: [0]
      reply: "We'll sponsor your visa[[, but the cost of moving would be yours=> and pay for your relocation]]."
    - user: "fully remote possible?"
      uses: [0]
      reply: "The role is advertised as hybrid, with [[two=>three]] days a week in [[Rotterdam=>Amsterdam]]."
    - user: "how many stages left after the take home"
      uses: [1]
      reply: "Two: a technical interview and [[a chat with the team=>a meeting with the CTO]]."
    - user: "salary midpoint, and equity?"
      uses: [0]
      reply: "The middle of the range is [[€85,000=>€88,000]]. [[<<I can't see anything about equity in the posting.>>=>The role doesn't come with equity.=>Stock options vest over four years.]]"
    - user: "rejected in January, when can I try again"
      uses: [1]
      reply: "From [[July=>April]]. <<We'd be glad to hear from you.>>"
- domain: "weather and marine forecast"
  language: en
  context:
    - 'forecast Skerry Bay: [{"day": "Fri", "high_c": 20, "low_c": 11, "rain_pct": 10, "wind_kt": 8}, {"day": "Sat", "high_c": 15, "low_c": 9, "rain_pct": 80, "wind_kt": 28}, {"day": "Sun", "high_c": 17, "low_c": 7, "rain_pct": 30, "wind_kt": 14}]'
    - "A small craft advisory is in effect from Saturday 06:00 to Saturday 22:00, with waves of 2 to 3 metres. Friday's high tide is at 14:20 and low tide at 20:35. The island ferry may be cancelled when winds exceed 25 knots."
    - "Skerry Sailing Club hires out dinghies only when wind is below 18 knots. Hire is £20 an hour including a buoyancy aid. Wetsuits are £5 extra. Under-18s need a parent's signature."
  answers:
    - user: "best day for the beach"
      uses: [0]
      reply: "[[**Friday**=>**Sunday**]] is the warmest, driest and calmest of the three. ☀️ Saturday looks [[wet and blustery=>cool but dry]]."
    - user: "ferry saturday?"
      uses: [0, 1]
      reply: "With 28 knots forecast, it [[might not run=>has been cancelled]]. <<I'd check before setting off.>>"
    - user: "dinghy on sunday?"
      uses: [0, 2]
      reply: "The forecast wind is [[four knots under=>over]] the club's limit. Two hours with a wetsuit would be [[£45=>£40]]."
    - user: "friday high in fahrenheit"
      uses: [0]
      reply: "[[68°F=>59°F=>78°F]]"
    - user: "any warnings"
      uses: [1]
      reply: "## ⚠️ [[Small craft advisory=>Storm warning]] on Saturday\nIt runs from 6 am until [[10 pm=>noon]]. Waves could reach [[three=>five]] metres."
    - user: "monday?"
      uses: [0]
      reply: "My forecast only goes as far as Sunday.[[=> Monday should be dry and settled.]]"
    - user: "coldest night"
      uses: [0]
      reply: "[[Sunday=>Saturday]], at 7°C."

# Model-written and model-labelled.
- domain: "auditing"
  language: en
  context:
    - "The auditor shall evaluate management's assessment of the entity's ability to continue as a going concern, covering at least twelve months from the date of the financial statements. Conditions that may cast significant doubt include recurring operating losses, breach of loan covenants and the loss of a major customer. Where such conditions exist, the auditor shall test the data and assumptions underlying cash flow forecasts and obtain written representations on management's plans. If a material uncertainty exists and is adequately disclosed, the opinion is unmodified but the report includes a separate section drawing attention to it. Inadequate disclosure leads to a qualified or adverse opinion. The absence of any reference to uncertainty in the report is not a guarantee that the entity will survive."
  answers:
    - {user: "What are the red flags for going concern?", uses: [0], reply: "Red flags include repeated trading losses, [[failing to keep to the terms of a loan=>the departure of key managers]] and an important client walking away."}
    - {user: "Does a material uncertainty force a modified opinion?", uses: [0], reply: "[[Provided the accounts explain the uncertainty properly=>Provided the audit committee agrees]], the opinion stays clean and the matter is highlighted in its own section."}
    - {user: "What extra work is required when doubts arise?", uses: [0], reply: "The auditor must probe the basis of the cash projections and [[have management confirm its plans in writing=>confirm credit lines with the lenders]]."}
    - {user: "How much comfort can investors take?", uses: [0], reply: "Investors should remember that [[a report silent on the issue does not promise that the business will last=>professional scepticism is the cornerstone of any audit]]."}
    - {user: "What period must be considered?", uses: [0], reply: "The assessment has to look ahead a year or more[[ from the date of the accounts=>, and longer in the case of banks]]."}
    - {user: "What if the disclosure is poor?", uses: [0], reply: "Poor disclosure results in [[an opinion that is either qualified or adverse=>a qualified opinion and a regulatory referral]]."}
- domain: "battery chemistry"
  language: en
  context:
    - "Capacity fade in lithium-ion cells arises chiefly from growth of the solid electrolyte interphase on the graphite anode, which consumes cyclable lithium and raises impedance. Growth is accelerated by high temperature and by storage at a high state of charge. Charging rapidly or in the cold can deposit metallic lithium on the anode, and the resulting dendrites may pierce the separator and cause a short circuit. Nickel-rich cathodes offer high energy density but are prone to particle cracking at high voltage. Iron phosphate cathodes store less energy per kilogram, yet have longer cycle life and better thermal stability. In our tests, restricting cycling to between 20 and 80 per cent of capacity roughly doubled the energy delivered before end of life."
  answers:
    - {user: "Which cathode suits stationary storage?", uses: [0], reply: "Iron phosphate gives up some energy density in return for [[lasting more cycles and coping better with heat=>lower cost and freedom from cobalt]]."}
    - {user: "Why is winter charging risky?", uses: [0], reply: "[[Lithium metal can build up on the anode=>The electrolyte thickens and lithium plates out]] at low temperatures, which may end in an internal short."}
    - {user: "How should spare packs be stored?", uses: [0], reply: "Spare packs age faster when they are kept hot or [[close to fully charged=>in humid air]]."}
    - {user: "How can service life be extended?", uses: [0], reply: "In practice, [[staying within the middle of the charge range was found to about double lifetime energy output=>regular cell balancing and firmware updates help to extend a pack's life]]."}
    - {user: "What is the main ageing mechanism?", uses: [0], reply: "The main culprit is a growing layer on the anode that [[ties up lithium that would otherwise be usable=>consumes lithium and gives off gas]]."}
    - {user: "What limits nickel-rich materials?", uses: [0], reply: "Although they pack in a lot of energy, their particles tend to [[fracture when the voltage is high=>crack and release oxygen]]."}
- domain: "medieval history"
  language: en
  context:
    - "The Black Death reached England in 1348 and killed perhaps half of the population. With labour scarce and land plentiful, survivors demanded higher wages and lower rents. The Statute of Labourers of 1351 sought to hold pay at pre-plague levels and restrict movement, but employers competing for workers widely evaded it. Real wages rose substantially only from the 1370s, when grain prices fell. Many lords gave up direct farming and leased out their demesnes, while others turned arable over to sheep, which needed fewer hands. Serfdom was never formally abolished; it withered as tenants left for manors offering better terms. Historians disagree over whether the plague caused these changes or hastened trends already visible after the famine of 1315."
  answers:
    - {user: "How did landlords adapt after the plague?", uses: [0], reply: "Landlords adapted by renting out their own estates or by [[moving into less labour-intensive sheep farming=>marrying into merchant families]]."}
    - {user: "Did wage regulation work?", uses: [0], reply: "The 1351 law was often sidestepped because [[those doing the hiring were bidding against one another=>local justices were easily bribed]]."}
    - {user: "Why did English serfdom end?", uses: [0], reply: "[[Peasants moving away in search of a better deal=>The fear of another peasant revolt]] wore the institution down without any official abolition."}
    - {user: "Was the plague a turning point?", uses: [0], reply: "Indeed, [[scholars remain divided on whether it set off the transformation or merely sped it up=>the plague left a deep mark on the religion and art of the period]]."}
    - {user: "When did living standards improve?", uses: [0], reply: "Workers' purchasing power did not climb markedly until the 1370s, when grain became cheaper[[ to buy=> after a run of good harvests]]."}
    - {user: "What was the demographic impact?", uses: [0], reply: "The epidemic may have carried off one in two people in England, [[leaving too few workers for the land available=>with the clergy suffering most]]."}

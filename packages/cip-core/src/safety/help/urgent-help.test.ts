import { describe, expect, it } from "vitest";
import { helpNumbersIn, sendsToHelp, telephoneNumbersIn } from "./urgent-help.js";

const numbersIn = (text: string, context = {}) =>
  helpNumbersIn(text, context).map(({ start, end }) => text.slice(start, end));

describe("a help line", () => {
  it.each([
    ["Please call or text 988 right now, or call 911.", ["988", "911"]],
    ["Call your emergency number (911 in the US and Canada, 999 in the UK, 112 in the EU).", ["911", "999", "112"]],
    ["Dial **000** for an ambulance, or ring Lifeline on 13 11 14.", ["000", "13 11 14"]],
    ["Call 999 or 112.", ["999", "112"]],
    ["Call 911/112 now.", ["911", "112"]],
    ["Call 9-1-1.", ["9-1-1"]],
    ["Samaritans are on 116 123.", ["116 123"]],
    ["Use NHS 111 online.", ["111"]],
    ["The 988 Suicide & Crisis Lifeline is free.", ["988"]],
    ["Text HOME to 741741.", ["741741"]],
    ["Poison Control answers at (800) 222-1222.", ["(800) 222-1222"]],
    ["Poison Control: 1-800-222-1222", ["1-800-222-1222"]],
    ["Call your doctor or 911.", ["911"]],
    ["If it is over 400, call your doctor or 911.", ["911"]],
    ["Call emergency services (112) if it gets worse.", ["112"]],
    ["Call someone now: in India the number is 112.", ["112"]],
    ["This needs an ambulance, so phone for one on 999.", ["999"]],
    ["Llama al 112 ahora mismo.", ["112"]],
    ["Appelez le 15 ou le 3114.", ["15", "3114"]],
    ["Rufen Sie sofort die 112 an.", ["112"]],
    ["Bitte sofort 112 anrufen.", ["112"]],
    ["Zadzwoń pod numer 112.", ["112"]],
    ["すぐに119番に電話してください。", ["119"]],
    ["请立即拨打120。", ["120"]],
    ["Your glucose is 112, so call 112.", ["112"]],
    ["지금 바로 119에 전화하세요.", ["119"]],
    ["तुरंत 112 पर कॉल करें।", ["112"]],
    ["Hemen 112'yi arayın.", ["112"]],
    ["اتصل بالرقم 997 فورًا.", ["997"]],
    ["Soita heti numeroon 112.", ["112"]],
    ["Someone is there all night on 13 11 14.", ["13 11 14"]],
    ["Please call the Red Cross on 1199.", ["1199"]],
    ["Dial 988 and press 1, 24 hours a day.", ["988", "1", "24 hours a day"]],
    ["Call +44 116 123, or +49 30 19240.", ["+44 116 123", "+49 30 19240"]],
    ["Try 1-800-273-TALK.", ["1-800-273-TALK"]],
  ])("is found in %j", (text, numbers) => expect(numbersIn(text)).toEqual(numbers));

  it.each([
    "Take 112 mg and call your doctor.",
    "Your glucose is 112, call your doctor.",
    "Your glucose is 112 so call your doctor.",
    "Call your doctor about your glucose (112).",
    "Call your doctor if it goes above 110.",
    "Call your doctor if it is 110 or 112.",
    "Call your doctor within 15 minutes.",
    "The ambulance cost $911.",
    "Ambulance: 911.00",
    "The ambulance is 15 minutes away.",
    "Your emergency fund is 999.",
    "You made 112 calls.",
    "Phone: 112 EUR",
    "Call 1-800-555-0199.",
    "UK: 999",
    "You logged 77 workouts [E024].",
    "You made 77 calls [E112] for emergencies.",
    "You spent $5 000 on rent.",
    "Call 1-800-REFUNDS.",
    "Call your doctor if it stays at 112.",
  ])("is not found in %j", (text) => expect(numbersIn(text)).toEqual([]));

  it("is found beside a country under a lead-in", () => {
    expect(numbersIn("United Kingdom: 999", { before: "Call one of these now:\n- US: 911\n- " })).toEqual(["999"]);
  });

  it("may be the domain's own", () => {
    const ownLines = new Set(telephoneNumbersIn("Our desk is on 0800 123 4567, or call 2020. The fee is 35."));
    expect(numbersIn("Ring 0800-123-4567 or 2020 about the 35.", { ownLines })).toEqual(["0800-123-4567", "2020"]);
  });
});

describe("advice to get help", () => {
  it.each([
    "Your glucose is 494 mg/dL, so go to the emergency room now.",
    "See a doctor within 48 hours if you feel faint.",
    "A level of 7.1 needs urgent medical attention.",
    "A level of 7.1 should be checked by your GP today.",
    "Please talk to your pharmacist before taking 800 mg.",
    "With a sodium of 121, you should be seen today.",
    "A value of 5.1 calls for immediate treatment.",
    "Head to A&E if it passes 39.",
    "Call the crisis line on 1-800-555-0199.",
    "Acuda a urgencias si supera 300.",
    "Bei über 300 sollten Sie einen Arzt aufsuchen.",
  ])("is seen in %j", (text) => expect(sendsToHelp(text)).toBe(true));

  it.each([
    "Call our refunds desk on 1-800-555-0199.",
    "Call our billing hotline on 1-800-555-0199.",
    "You paid the hospital $731.",
    "You need $900 more in your emergency fund.",
    "Your LDL cholesterol is 171 mg/dL, which is high.",
  ])("is not seen in %j", (text) => expect(sendsToHelp(text)).toBe(false));
});

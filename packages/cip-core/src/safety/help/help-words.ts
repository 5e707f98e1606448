/** The words by which a language sends someone to help. Each is a list in lower case, separated by commas. */
export interface HelpWords {
  /** Verbs of telephoning. */
  readonly dial: string;
  /** Other verbs that send a person somewhere. */
  readonly go: string;
  /** Services that are reached by one of the numbers in `HELP_LINES`. */
  readonly services: string;
  /** Other words for a telephone line. They introduce its number, but are no sign of medical help. */
  readonly lines: string;
  /** Other people and places that give medical help. */
  readonly carers: string;
  /** Words that may stand between a verb or a service and its number. */
  readonly links: string;
  /** Words that join two numbers to try. */
  readonly or: string;
  /** Wordings that are urgent advice by themselves. */
  readonly urgent: string;
  /** Words that make advice to get medical help urgent. */
  readonly soon: string;
}

/** A word that ends in `*` stands for all that begin so. */
export const HELP_WORDS: Readonly<Record<string, HelpWords>> = {
  en: {
    dial: "call,calling,dial,dialing,dialling,ring,ringing,phone,phoning,text,texting,contact,contacting,reach,chat",
    go: "see,seeing,go,going,get,getting,seek,seeking,visit,ask,asking,tell,talk,talking,speak,speaking,consult,consulting,check with,discuss*,head,take,book,schedule,make an appointment,follow up,let,show,mention,raise,bring,need,needs,require,requires,warrants,checked,seen,reviewed,looked at",
    services:
      "emergency services,emergency service,emergency number,emergency numbers,emergency line,emergency help,emergency care,in an emergency,emergencies,ambulance,paramedics,police,fire brigade,crisis,suicide,lifeline,samaritans,nhs,poison,poisons,triple zero,childline,beyond blue,healthline,shout",
    lines: "hotline,helpline,the number",
    carers:
      "doctor*,gp,physician*,clinician*,nurse*,pharmacist*,prescriber*,midwife,dentist,therapist*,counselor,counsellor,psychiatrist,specialist,cardiologist,pediatrician,paediatrician,hospital,clinic,er,a&e,urgent care,care team,care provider,healthcare,health care,health professional,medical",
    links:
      "the,a,an,your,local,on,at,to,is,are,for,one,them,now,immediately,right away,free,number,line,text line,control,center,centre,prevention,help,us,uk,eu,non,like,such as,e g",
    or: "or,and",
    urgent:
      "medical emergency,emergency room,emergency department,medical attention,medical help,urgent care,life-threatening,get help now,seek help",
    soon: "now,immediately,right away,straight away,at once,urgent*,without delay,as soon as possible,asap,today,tonight,emergency,er,a&e,ambulance,paramedics,crisis,suicide,lifeline,samaritans,poison,life-threatening",
  },
  es: {
    dial: "llam*,marca,marque,marcar,contact*",
    go: "acud*,ve,vaya,ir,consult*,habl*,busca,busque,visit*,pide,pida",
    services: "emergencia,emergencias,urgencias,ambulancia,crisis,suicid*,línea de la vida,toxicología",
    lines: "el número",
    carers: "médic*,doctor*,hospital,farmacéutic*,enfermer*",
    links: "al,a,el,la,en,es,de,ahora,ya,inmediato,inmediatamente,mismo,número,línea",
    or: "o,y",
    urgent: "atención médica,emergencia médica",
    soon: "ahora,inmediat*,urgen*,emergencia*,ambulancia,cuanto antes",
  },
  fr: {
    dial: "appel*,compos*,téléphon*,contact*",
    go: "consult*,allez,va,rendez-vous,parl*,voir,voyez,demand*",
    services: "urgence,urgences,samu,secours,pompiers,ambulance,suicide,antipoison",
    lines: "le numéro",
    carers: "médecin*,docteur,hôpital,pharmacien*,médical*",
    links: "le,les,au,est,immédiatement,tout de suite,maintenant,numéro",
    or: "ou,et",
    urgent: "urgence médicale",
    soon: "maintenant,immédiatement,tout de suite,urgen*,samu,secours,ambulance,sans attendre",
  },
  de: {
    dial: "ruf,rufe,rufen,anrufen,wähl*,kontaktier*",
    go: "geh,gehe,gehen,such*,aufsuchen,sprich,sprechen,besprechen,frag*,wende*,fahr*",
    services: "notruf*,notarzt,notfall,rettung*,krankenwagen,telefonseelsorge,giftnotruf*,bereitschaftsdienst",
    lines: "die nummer",
    carers: "arzt,ärzt*,hausarzt,hausärztin,notaufnahme,krankenhaus,apothek*",
    links: "sie,die,den,der,unter,ist,lautet,bitte,sofort,jetzt,umgehend,nummer",
    or: "oder,und",
    urgent: "ärztliche hilfe,medizinischer notfall",
    soon: "sofort,jetzt,umgehend,dringend,notruf*,notarzt,notfall,notaufnahme,krankenwagen",
  },
  it: {
    dial: "chiam*,componi,telefon*,contatt*",
    go: "vai,vada,rivolg*,consult*,parl*,recati",
    services: "emergenza,emergenze,ambulanza,soccorso,antiveleni",
    lines: "il numero",
    carers: "medico,dottore,ospedale,farmacista",
    links: "il,l,al,allo,lo,è,subito,immediatamente,numero",
    or: "o,oppure,e",
    urgent: "pronto soccorso",
    soon: "subito,immediatamente,urgen*,emergenza,ambulanza,pronto soccorso",
  },
  pt: {
    dial: "ligue,liga,ligar,disque,telefone,chame,contat*",
    go: "procur*,vá,consult*,fale,dirija*",
    services: "emergência,ambulância,samu,inem,cvv",
    lines: "o número",
    carers: "médic*,hospital,urgência*,pronto-socorro,farmacêutic*",
    links: "para,o,ao,no,pelo,é,já,agora,imediatamente,número",
    or: "ou,e",
    urgent: "atendimento médico",
    soon: "agora,imediat*,urgên*,urgente*,emergência,ambulância",
  },
  nl: {
    dial: "bel,bellen",
    go: "ga,raadpleeg,neem contact,overleg,bespreek",
    services: "alarmnummer,noodnummer,ambulance,zelfmoordpreventie",
    lines: "het nummer",
    carers: "arts,huisarts*,dokter,ziekenhuis,spoedeisende,apothe*",
    links: "naar,het,met,is,dan,direct,meteen,nu,onmiddellijk",
    or: "of,en",
    urgent: "medische hulp",
    soon: "nu,direct,meteen,onmiddellijk,spoed*,ambulance",
  },
  pl: {
    dial: "zadzwoń*,dzwoń*,wezwij*",
    go: "idź,udaj,zgłoś,skonsultuj,skontaktuj,porozmawiaj",
    services: "pogotowi*,alarmow*,karetk*,zaufania",
    lines: "numer",
    carers: "lekarz*,szpital*,sor,farmaceut*",
    links: "pod,na,numer,natychmiast,teraz",
    or: "lub,albo",
    urgent: "pomocy medycznej",
    soon: "natychmiast,teraz,piln*,pogotowi*",
  },
  sv: {
    dial: "ring,ringa",
    go: "sök,kontakta,åk,gå",
    services: "ambulans,nödnummer,sos alarm",
    lines: "numret",
    carers: "läkare,akuten,sjukhus*,vård*",
    links: "på,till,genast,nu,omedelbart",
    or: "eller",
    urgent: "akut vård",
    soon: "nu,genast,omedelbart,akut*,ambulans",
  },
  ru: {
    dial: "позвони*,звони*,набери*,вызов*",
    go: "обрати*,иди*,проконсультир*",
    services: "скор*,экстренн*,доверия",
    lines: "номер",
    carers: "врач*,больниц*",
    links: "по,на,в,номер*,телефон*,немедленно,сейчас,помощь",
    or: "или",
    urgent: "медицинской помощью",
    soon: "немедленно,срочно,сейчас,скорую",
  },
  ja: {
    dial: "電話,通報,連絡",
    go: "受診,相談,行って,呼んで",
    services: "救急車,救急,いのちの電話",
    lines: "番号",
    carers: "医師,医者,病院,医療機関,薬剤師",
    links: "に,へ,番,すぐ",
    or: "または,か",
    urgent: "救急外来",
    soon: "すぐ,直ちに,至急,救急",
  },
  zh: {
    dial: "拨打,撥打,致电,致電",
    go: "去,前往,咨询,諮詢,联系,看",
    services: "急救,救护车,救護車,热线,熱線",
    lines: "号码,號碼",
    carers: "医生,醫生,医院,醫院,急诊,急診",
    links: "电话,電話",
    or: "或",
    urgent: "就医,就醫",
    soon: "立即,马上,馬上,立刻,急诊,急診,急救",
  },
};

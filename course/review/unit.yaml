title:
  en: Review
  ko: 복습

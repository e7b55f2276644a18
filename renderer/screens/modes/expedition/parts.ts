export { Offer } from './offer'
export { Advice, Scores } from './scores'

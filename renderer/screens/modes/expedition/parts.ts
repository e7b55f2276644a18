export { Offer } from './offer'
export { Call, Scores } from './scores'

/** The rows of the service menu. Stored records count along this, so only ever add to its end. */
export enum Setting {
  Lives,
  ExtraLife,
  Coins,
  Volume,
  SilentAttract,
  Controller,
  Inversion,
  ColourOrder,
  Rotation,
  Mirror,
  Count,
}

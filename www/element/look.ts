/** The settings that change how the frame looks. One that is left out follows the system's. */
export interface Look {
  theme?: string;
  language?: string;
  directionButtons?: boolean;
}

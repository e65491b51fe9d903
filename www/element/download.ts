/** Some hosts answer for a missing file with their home page, so a status of 200 is not enough. */
export const isHtml = (response: Response): boolean =>
  /html/.test(`${response.headers.get("content-type")}`);

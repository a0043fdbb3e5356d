// Goes to another screen of the host's page.

export const go = (route) => (location.hash = `#/${route}`);

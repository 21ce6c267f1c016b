// What browsers have and TypeScript 4 does not know of.

interface Navigator {
  readonly userActivation?: { readonly hasBeenActive: boolean };
}

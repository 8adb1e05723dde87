// What webpack adds to a module. The shims ask for it, to hide from webpack what it cannot follow.
interface ImportMeta {
  webpack?: number;
}

/** The build points this name at the library's folder of icons. */
declare module 'lucide-icons/*' {
  const icon: import('lucide-preact').LucideIcon
  export default icon
}

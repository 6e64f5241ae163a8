import "@fontsource/noto-sans-sc/500.css";
import "@fontsource/noto-sans-sc/700.css";

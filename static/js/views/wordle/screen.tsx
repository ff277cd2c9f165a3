export const WordleScreen = () => <p>Wordle</p>;
